// Built with a program's schema. GRIDJUDGE_EDITS has how many steps a run may take, two edits or -1, and
// the sites of those. With the first edit at -2, each site prints its number when it is first reached.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
char gridjudge_sites[1 << 16];
long long gridjudge_steps;
static long first, second;

__attribute__((constructor(101))) static void choose(void) {
    char* rest = getenv("GRIDJUDGE_EDITS");
    gridjudge_steps = strtoll(rest, &rest, 10), first = strtol(rest, &rest, 10), second = strtol(rest, &rest, 10);
    if (first == -2) memset(gridjudge_sites, 1, sizeof gridjudge_sites);
    while (*rest) gridjudge_sites[strtol(rest, &rest, 10)] = 1;
}

int gridjudge_visit(int site) {
    if (first != -2) return 1;
    printf("\n\1%d\n", site), fflush(stdout);
    return gridjudge_sites[site] = 0;
}

int gridjudge_is(int edit) { return edit == first || edit == second; }

void gridjudge_stop(void) { _Exit(1); }
#ifdef __cplusplus
}
#endif
