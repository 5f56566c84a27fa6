/* Built beside a C or C++ program. Every few milliseconds it writes a line to standard error: the
   bytes of stack in use, and the innermost addresses. stack_samples.rs is the other side. */
#include <stdio.h>
#define FRAMES 10
static char *top;

static int describe(char *line, char *bottom, void **frames, int count) {
    int length = sprintf(line, "\nsample %lu", (unsigned long)(top - bottom));
    /* A return address is that of the next instruction, which may be on the next line. */
    for (int index = 0; index < count; index++) length += sprintf(line + length, " %p", (void *)((char *)frames[index] - (index > 0)));
    line[length] = '\n';
    return length + 1;
}

#ifdef _WIN32
#include <windows.h>

static DWORD WINAPI watch(void *thread) {
    for (;;) {
        char line[400], *bottom;
        void *frames[FRAMES], *unused;
        int count = 0;
        CONTEXT context;
        DWORD64 base, frame;
        DWORD written;
        Sleep(5);
        context.ContextFlags = CONTEXT_FULL;
        SuspendThread(thread);
        GetThreadContext(thread, &context);
        bottom = (char *)context.Rsp;
        while (count < FRAMES && context.Rip) {
            PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(context.Rip, &base, NULL);
            frames[count++] = (void *)context.Rip;
            if (function) RtlVirtualUnwind(0, base, context.Rip, function, &context, &unused, &frame, NULL);
            else context.Rip = *(DWORD64 *)context.Rsp, context.Rsp += 8;
        }
        ResumeThread(thread);
        WriteFile(GetStdHandle(STD_ERROR_HANDLE), line, describe(line, bottom, frames, count), &written, NULL);
    }
}

__attribute__((constructor)) static void start(void) {
    top = (char *)__builtin_frame_address(0) + 4096;
    CreateThread(NULL, 1 << 20, watch, OpenThread(THREAD_ALL_ACCESS, 0, GetCurrentThreadId()), STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
#else
#include <execinfo.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static void sample(int number) {
    /* The first two frames are this one and the kernel's. */
    char line[400];
    void *frames[2 + FRAMES];
    int count = backtrace(frames, 2 + FRAMES);
    if (write(2, line, describe(line, line, frames + 2, count - 2)) < 0) signal(number, SIG_IGN);
}

__attribute__((constructor)) static void start(void) {
    struct itimerval every = {{0, 4000}, {0, 4000}};
    void *frame;
    top = (char *)__builtin_frame_address(0) + 4096;
    /* Its first call loads a library, which a signal's handler must not do. */
    backtrace(&frame, 1);
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &every, NULL);
}
#endif
