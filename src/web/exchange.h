/* The studio inside a Web Worker. templates/browser/worker.js is the other side, and they speak
 * through files in the worker's memory, so that this is plain C.
 *
 * The worker writes REQUEST and BODY, and calls web_answer(), which writes REPLY and BODY. A line
 * on standard output is a job's progress. */
#pragma once

#define DATA_FOLDER "/data"
#define WORK_FOLDER "/work"
#define REQUEST "/tmp/request.json"
#define REPLY "/tmp/reply.json"
#define BODY "/tmp/body"

/* NAME.rgba is an SVG that the browser has drawn, and NAME.json asks it to draw one. */
#define DRAWINGS "/drawings"

void web_answer(void);
