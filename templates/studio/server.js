/* The link to a studio that is a server. Nothing else in the page calls fetch. */

/** Two tabs must not cancel each other's jobs. */
export const tab = Math.random().toString(36).slice(2);

/** @type {import("./types.js").Link} */
export const server = {
  send: (address, options) => fetch(address, options),
  progress: async () => (await (await fetch(`api/jobs/${tab}`)).json()).progress,
  cancel: () => fetch(`api/jobs/${tab}`, { method: "DELETE" }),
};
