/* What one pupil has that the class does not: large print, another kind of puzzle or another size. */
import { offers, plainMenu } from "./controls.js";
import { ask } from "./dialog.js";
import { element } from "./dom.js";
import { wordingOf } from "./labels.js";
import { gridName } from "./values.js";
import { VARIANTS } from "./variants.js";

/** @typedef {import("./class-register.js").Pupil} Pupil */

/** @param {Pupil} pupil */
export const needsOf = ({ size, variant, largePrint }) =>
  [size && gridName(size), variant && VARIANTS[variant].name, largePrint && "large print"]
    .filter(Boolean)
    .join(", ");

/**
 * @param {Pupil} pupil It is changed in place, unless this gives false.
 * @param {import("./form.js").Form} form
 */
export async function askForNeeds(pupil, form) {
  const wanted = { ...pupil };
  const menus = /** @type {const} */ (["variant", "size"]).map((key) => {
    const setting = form.setting(key);
    const wording = wordingOf("worksheet", key);
    const options = setting ? offers({ setting, wording }) : [];
    const menu = plainMenu(
      wording.label,
      [["", "As the class"], ...options],
      pupil[key],
      (value) => (wanted[key] = value),
    );
    return element("label", { class: "field" }, wording.label, menu);
  });
  const large = element("input", { type: "checkbox", checked: pupil.largePrint });
  const tick = element("label", { class: "field tick" }, large, "Large print");
  if (!(await ask(`Sheets for ${pupil.name}`, [...menus, tick], ["Use these"]))) return false;
  Object.assign(pupil, wanted, { largePrint: large.checked });
  return true;
}
