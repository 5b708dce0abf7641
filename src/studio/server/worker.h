/* One job in a process of its own, so that neither its failing nor its running away can stop the
 * server. Its working folder is the visitor's, and it reads nothing outside that.
 *
 * It reads an order from standard input, as a line of JSON, and answers with a line of JSON. After
 * a preview or a draft it stays, and answers questions for its pages and files. If such an answer
 * has "bytes", that many follow it. A line with "progress" is news, and the answer is yet to come.
 */
#pragma once

#define WORKER_FLAG "--worker"

/* Gives the process's exit status. */
int worker_main(const char *program);
