/* Each assembly routine obeys its calling convention. The linker sends the library's calls through
 * a shim, so each routine gets real arguments. Its first calls are watched for changes to saved
 * registers and, under System V, one is single-stepped and unwound from every instruction. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <ucontext.h>
#include <unwind.h>

#include "base/compiler.h"
#include "catalogue/harness.h"
#include "catalogue/machine.h"

enum { WATCHED_CALLS = 8, STACK_BYTES = 256 * 1024, TRAP_FLAG = 0x100, LONGEST_ROUTINE = 1 << 20 };

typedef uintptr_t word;
#if WIN64_ROUTINES
typedef __attribute__((ms_abi)) word function(word, word, word, word, word, word);
#else
typedef word function(word, word, word, word, word, word);
#endif

typedef struct {
    const char *name;
    function *code;
    unsigned calls;
} routine;

#define ROUTINE(name) function __real_##name;
#include "routine_list.h"
#undef ROUTINE

enum {
#define ROUTINE(name) INDEX_##name,
#include "routine_list.h"
#undef ROUTINE
};

static routine routines[] = {
#define ROUTINE(name) {#name, __real_##name, 0},
#include "routine_list.h"
#undef ROUTINE
};

static observation seen;

static struct {
    word start, at, failed_at;
    bool in_routine, reached_caller;
    unsigned steps;
    bool visited[LONGEST_ROUTINE];
} stepping;

/* The frame after the routine's must be its caller's, with the registers that it had. */
static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *frame, void *unused) {
    static const struct {
        int dwarf, general;
    } KEPT[] = {{3, 3}, {6, 5}, {12, 12}, {13, 13}, {14, 14}, {15, 15}};
    (void)unused;
    if (!stepping.in_routine) {
        stepping.in_routine = _Unwind_GetIP(frame) == stepping.at;
        return _URC_NO_REASON;
    }
    stepping.reached_caller = _Unwind_GetIP(frame) == (word)machine_return;
    for (size_t i = 0; i < HC_COUNT(KEPT) && stepping.reached_caller; i++)
        stepping.reached_caller =
            _Unwind_GetGR(frame, KEPT[i].dwarf) == seen.before.general[KEPT[i].general];
    return _URC_END_OF_STACK;
}

static void on_step(int number, siginfo_t *information, void *context) {
    greg_t *state = ((ucontext_t *)context)->uc_mcontext.gregs;
    (void)number, (void)information;
    stepping.at = (word)state[REG_RIP];
    if (stepping.at == (word)machine_return) {
        state[REG_EFL] &= ~TRAP_FLAG;
        return;
    }
    state[REG_EFL] |= TRAP_FLAG;
    const word offset = stepping.at - stepping.start;
    if ((stepping.steps == 0 && offset != 0) || stepping.visited[offset % LONGEST_ROUTINE])
        return;
    stepping.steps++;
    stepping.visited[offset % LONGEST_ROUTINE] = true;
    stepping.in_routine = stepping.reached_caller = false;
    _Unwind_Backtrace(visit_frame, NULL);
    if (!stepping.reached_caller && stepping.failed_at == 0)
        stepping.failed_at = stepping.at;
}

static word shim(routine *r, const word w[MAX_ARGUMENTS]) {
    static _Alignas(64) uint8_t stack[STACK_BYTES + 128];
    if (r->calls >= WATCHED_CALLS)
        return r->code(w[0], w[1], w[2], w[3], w[4], w[5]);

    const bool step = r->calls++ == 0 && !WIN64_ROUTINES;
    if (step) {
        memset(&stepping, 0, sizeof stepping);
        stepping.start = (word)r->code;
        __asm__ volatile("int3" : : : "memory"); /* the handler sets the trap flag */
    }
    machine_call(&seen, WIN64_ROUTINES ? CONVENTION_WIN64 : CONVENTION_NATIVE,
                 (void (*)(void))r->code, w, stack + STACK_BYTES);
    if (seen.clobbered != NULL)
        finding("%s does not keep %s register %d", r->name, seen.clobbered, seen.clobbered_number);
    if (step && (stepping.steps == 0 || stepping.failed_at != 0))
        finding("%s cannot be unwound from offset %#zx", r->name,
                stepping.failed_at - stepping.start);
    return seen.returned;
}

#define ROUTINE(name)                                                                              \
    word __wrap_##name(word a, word b, word c, word d, word e, word f) {                           \
        return shim(&routines[INDEX_##name], (word[MAX_ARGUMENTS]){a, b, c, d, e, f});             \
    }
#include "routine_list.h"
#undef ROUTINE

static sample prepared, reference;

static void run(const call *row) {
    static sample s;
    (void)row;
    sample_copy(&s, &prepared);
    sample_run(&s);
    expect_status(&s);
    if (!sample_agrees(&s, &reference))
        finding("the result differs from that of portable code");
}

static void check(const call *row) {
    sample_prepare(&prepared, row, VARIANT_RANDOM, options.count);
    sample_copy(&reference, &prepared);
    if (highcurve_backend_select("generic64") != HIGHCURVE_OK)
        finding("there is no generic64");
    sample_run(&reference);
    for_each_backend(row, run);
}

int main(int argc, char **argv) {
    static uint8_t handler_stack[STACK_BYTES];
    harness_start(argc, argv, "Checks the calling convention of each assembly routine.");
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    sigaction(SIGTRAP,
              &(struct sigaction){.sa_sigaction = on_step, .sa_flags = SA_SIGINFO | SA_ONSTACK},
              NULL);
    for (size_t i = 0; i < HC_COUNT(routines); i++)
        if (strcmp(routines[i].name, argv[argc - 1]) == 0 && strstr(routines[i].name, "planted_")) {
            shim(&routines[i], (word[MAX_ARGUMENTS]){0});
            return harness_finish();
        }

    for_each_call(check);
    /* The routines of a backend that this CPU cannot run stay unreached. */
    const bool runs_all = highcurve_backend_select("adx") == HIGHCURVE_OK &&
                          highcurve_backend_select("fma") == HIGHCURVE_OK;
    unsigned reached = 0;
    for (size_t i = 0; i < HC_COUNT(routines); i++) {
        reached += routines[i].calls != 0;
        if (routines[i].calls == 0 && strstr(routines[i].name, "planted_") == NULL && runs_all &&
            !harness_is_filtered())
            printf("no public function calls %s\n", routines[i].name);
    }
    printf("%u routines checked\n", reached);
    return harness_finish();
}
