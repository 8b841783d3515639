// QProcess starts a child that shares this process's memory until it calls exec. ThreadSanitizer then takes
// the parent for the child and stops watching it, so under that tool the child gets a copy.
#ifdef __SANITIZE_THREAD__

#include <cstdarg>

#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" int clone(int (*child)(void*), void*, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    const long pid =
        syscall(SYS_clone, flags & ~(CLONE_VM | CLONE_VFORK), nullptr, descriptor, nullptr, nullptr);
    if (pid == 0)
        syscall(SYS_exit_group, child(argument));
    return int(pid);
}

#endif
