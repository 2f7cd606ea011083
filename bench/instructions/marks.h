/* How the measured program talks to the plugin: it makes a system call with one of these as its
 * first argument. */
#ifndef BENCH_INSTRUCTIONS_MARKS_H
#define BENCH_INSTRUCTIONS_MARKS_H

enum { MARK_START = 0x68630001, MARK_STOP = 0x68630002 };

#endif
