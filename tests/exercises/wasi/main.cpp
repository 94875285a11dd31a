// A `main` without parameters has another symbol than that of checks/main.cpp. The linker must
// refuse a reader's of either kind.

// NOLINTBEGIN(bugprone-reserved-identifier): the C library calls these by name.
extern "C" int __main_argc_argv(int argc, char** argv);
extern "C" int __main_void() {
    char* no_name = nullptr;
    return __main_argc_argv(0, &no_name);
}
// NOLINTEND(bugprone-reserved-identifier)
