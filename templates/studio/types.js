/* What the page and the server say to each other. src/studio/routes.c is the other side. */

/** @typedef {"book" | "worksheet" | "daily"} Job A job that has a file of settings. */
/** @typedef {Job | "check" | "explain" | "convert" | "draw" | "play"} AnyJob */

/**
 * A row of the settings table.
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} type text, path, yes-no, choice, number, size, length, paper, date, colour or url
 * @property {AnyJob[]} jobs
 * @property {boolean} section It may also stand in a book's section.
 * @property {boolean} puzzle Or in that of a newspaper's puzzle.
 * @property {boolean} list Its items are parted by commas.
 * @property {boolean} oneRun It is only ever a flag, and has no place in a file.
 * @property {string[] | null} choices
 * @property {number} least For a length or a paper, in points.
 * @property {number} most
 * @property {string | null} fallback The default, as a user would write it.
 * @property {string} help
 * @property {string} topic The heading of its task. The settings of one topic come together.
 */

/**
 * @typedef {object} Start
 * @property {"local" | "shared" | "file"} form
 * @property {boolean} shared The visitor's files are temporary, and there is no Quit.
 * @property {string | null} folder Where work is saved. Null if shared.
 * @property {string} today As 2027-01-04.
 * @property {"a4" | "letter"} paper The server's usual paper.
 * @property {Setting[]} settings
 * @property {{name: string, job: Job, purpose: string}[]} templates
 * @property {string[]} themes
 * @property {string[]} languages
 * @property {{uploadBytes: number, jobSeconds: number, idleMinutes: number}} limits
 */

/** @typedef {Record<string, {value: string, line: number}>} Keys Without quotes or comments. */

/**
 * What a file of settings holds. Its sections count from 1, and 0 stands for the top of the file.
 * @typedef {object} Outline
 * @property {Job} job
 * @property {Keys} keys
 * @property {{name: string, line: number, keys: Keys}[]} sections
 */

/** @typedef {{text: string, outline: Outline}} Draft */

/**
 * A null value takes the key away. A new section goes last.
 * @typedef {{set: string, value: string | null, section?: number}
 *   | {add: string}
 *   | {remove: number}
 *   | {move: number, to: number}
 *   | {rename: number, name: string}} Change
 */

/**
 * NAME.kropki. The version changes whenever the file does, and the stamp whenever its publication
 * does.
 * @typedef {Draft & {name: string, version: string, stamp: string}} Work
 */

/**
 * @typedef {object} WorkSummary
 * @property {string} name
 * @property {Job} job
 * @property {string | null} title
 * @property {string | null} names The path of its class list.
 * @property {string | null} volume
 * @property {string | null} editionOf
 * @property {{name: string, key: string}[]} neededBy The works that name it or its puzzles.
 * @property {number} modified
 */

/**
 * @typedef {object} Origin
 * @property {string | null} file
 * @property {number} line 0 if there is none.
 * @property {string | null} key
 * @property {number} section
 */

/**
 * A setting's name may stand in backquotes in the message and the remedy.
 * @typedef {object} Diagnostic
 * @property {"note" | "warning" | "error"} severity
 * @property {string} message
 * @property {string | null} remedy
 * @property {Origin} origin
 * @property {Origin} namedBy The setting that named the origin's file, if one did.
 * @property {string | null} tag What it is about, where the page acts on that.
 * @property {Record<string, string>} facts What its message states, for the same use.
 */

/**
 * One run of a job. For book, worksheet and daily, `text` stands in for NAME.kropki, which need not
 * exist. The other jobs read `input`.
 * @typedef {object} Order
 * @property {AnyJob} job
 * @property {string} [name]
 * @property {string} [text]
 * @property {Record<string, string | null>} [flags] As on the command line. Null is --no-KEY.
 * @property {Blob | string} [input] What the path "-" stands for. It is never stored.
 * @property {string | null} [version] Of NAME.kropki. Any run that stores something needs the latest.
 * @property {string} [state] A publication that stands in for the work's folder; "" for a new one.
 * @property {boolean} [keep] What a preview deals is kept from then on.
 */

/**
 * An approval fixes the puzzles as a print does, but writes no pages.
 * @typedef {"correct" | "approve" | "print"} Action
 */

/** @typedef {{page: number, x: number, y: number, side: number, id: string}} Spot In points. */

/**
 * @typedef {object} PreviewFile
 * @property {string} name
 * @property {number} pages 0 for a text.
 * @property {number} width Of its first page, in points.
 * @property {number} height
 * @property {Record<string, number>} starts The page on which each of the user's files begins.
 * @property {boolean} startsWithCover
 * @property {Spot[]} spots Where its puzzles are. Pages count from 0.
 */

/**
 * A puzzle in its place.
 * @typedef {object} Place
 * @property {string} id
 * @property {number} number
 * @property {string} variant
 * @property {string} level
 * @property {number} size
 * @property {boolean} draft It has not been downloaded.
 * @property {string} [section]
 * @property {string} [pupil] A line for each who shares its sheet.
 * @property {string} [sheet] Their numbers, with spaces between.
 * @property {string} [code] Of its sheet.
 * @property {string} [largePrint] The numbers of those who have it so.
 */

/** @typedef {{version: number, time: string | null, printed: boolean, changes: string[]}} Version */

/**
 * @typedef {object} Publication
 * @property {number} version
 * @property {boolean} canUndo
 * @property {Place[]} places
 * @property {Version[]} history The oldest first.
 * @property {{code: string, pupil?: string, section?: string, version: number}[]} [sheets] All ever downloaded.
 */

/**
 * A newspaper's place. `otherSettings` are the keys in which its look differs from the fields', and
 * it is `unlike` if its puzzle is not of the kind that they give its day.
 * `puzzle` is its place among the paper's puzzles.
 * @typedef {Place & {date: string, puzzle: number, files: string[], otherSettings?: string[], unlike?: boolean}} Issue
 */

/**
 * What a newspaper's publication has besides.
 * @typedef {object} Days
 * @property {Issue[]} places By date.
 * @property {{name: string | null, ended: boolean, levels: string[]}[]} puzzles Those of the page, and
 *   then those that it once had. Their levels are from Monday, unless they take turns.
 * @property {Record<string, string[]>} blocks The files of each day's block of answers.
 * @property {string} first Of the days that the settings give.
 * @property {string} last
 * @property {string[]} removed
 * @property {string[]} missing With no issue, though neither removed nor skipped.
 * @property {string[]} skipped With an issue all the same.
 * @property {{date: string, name: string}[]} sendAgain Files that changed since their download.
 * @property {{date: string, name: string}[]} withdraw
 */

/** @typedef {Omit<Publication, "places"> & Days} Paper */

/**
 * What any run of a work tells. Only the diagnostics are there if it failed.
 * @typedef {object} Outcome
 * @property {Diagnostic[]} diagnostics
 * @property {Publication} [publication]
 * @property {string} [state] For the next order, if this one gave one.
 * @property {string} [stamp] Of the stored publication.
 * @property {string} [shown] A digest of the puzzles and the uploads on its pages.
 */

/** @typedef {Outcome & Pages} Preview */

/**
 * @typedef {object} Pages
 * @property {string | null} id Null if there are no files to ask for.
 * @property {PreviewFile[]} files
 * @property {string | null} text What the command line would print as the job's result.
 */

/**
 * @typedef {object} ClassTable
 * @property {{cells: string[], line: number}[]} rows As they stand in the list.
 * @property {{line: number, uses: string[]}} header Its line is 0 if there is none. With what each column seems to hold.
 * @property {{name: string, level: string | null, size: number | null, variant: string | null, largePrint: boolean, line: number}[] | null} pupils
 * @property {Diagnostic[]} diagnostics
 */

/**
 * It has `work` if NAME.kropki was changed.
 * @typedef {Outcome & {done: boolean, stale?: boolean, work?: Draft & {version: string}}} Made
 */

/** @typedef {{task: string, done: number, total: number}} Progress */

/**
 * Work that a browser keeps. It sends "trouble" when that changes.
 * @typedef {object} Keeping
 * @property {"full" | "blocked" | "overtaken" | null} trouble Why changes are only in this tab.
 * @property {boolean} wouldBeLost Some are, and are in no saved file either.
 * @property {() => Promise<{changed: number, saved: number}>} times 0 for never.
 * @property {(time: number) => Promise<void>} noteSaved
 * @property {() => Promise<void>} forgetAll
 * @property {(type: "trouble", listener: () => void) => void} addEventListener
 */

/**
 * The way to what answers the routes.
 * @typedef {object} Link
 * @property {(address: string, options?: RequestInit) => Promise<Response>} send
 * @property {() => Promise<Progress | null>} progress Of this tab's latest job.
 * @property {() => Promise<unknown>} cancel Ends this tab's jobs.
 * @property {Keeping} [keeping] Only in the studio that is one file, as is the next.
 * @property {{file: (path: string) => Promise<Blob>, pathsIn: (folder: string) => string[]}} [bundle]
 */

export {};
