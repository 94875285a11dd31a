#include <regress/support/signals.hpp>

#include <regress/support/files.hpp>

#include <atomic>
#include <csignal>
#include <thread>
#include <unistd.h>

namespace regress {

namespace {

// A signal handler may do very little, so it passes the signal down a pipe to a thread.
std::array<int, 2> signal_pipe;
std::thread::id cleaner;
std::atomic<bool> signalled = false;

void pass_on(int signal) {
    signalled = write(signal_pipe[1], &signal, sizeof signal) > 0;
    // A thread that is in a write would report its failure. The cleaner must go on.
    if (signal == SIGPIPE && std::this_thread::get_id() != cleaner) {
        halt_if_signalled();
    }
}

void await_signal(void (*clean_up)()) {
    int signal = 0;
    while (read(signal_pipe[0], &signal, sizeof signal) < 0) {
    }
    clean_up();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void clean_up_on_signal(void (*clean_up)()) {
    signal_pipe = open_pipe();
    try {
        std::thread thread(await_signal, clean_up);
        cleaner = thread.get_id();
        thread.detach();
    } catch (const std::system_error&) { // There was no room for its stack.
        throw std::bad_alloc();
    }
    for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
        if (std::signal(signal, SIG_IGN) != SIG_IGN) { // Under nohup, it stays ignored.
            std::signal(signal, pass_on);
        }
    }
}

void halt_if_signalled() {
    while (signalled) {
        pause();
    }
}

} // namespace regress
