// What a check has in a browser in place of harness/native.cpp. WASI cannot unwind the stack, so
// the compiler drops every `catch`, and a throw ends in its verdict where it happens.
#include <result.hpp>

#include <typeinfo>

namespace regress::check {

namespace {

std::vector<void (*)()>& cases() {
    static std::vector<void (*)()> all;
    return all;
}

// Freed at a throw, so that there is room for the verdict on a std::bad_alloc.
void* const spare_memory = std::malloc(1 << 20);

// libc++abi's `__shim_type_info`, which every std::type_info is, and which no header declares.
struct CatchableType : std::type_info {
    virtual void unused1() const = 0;
    virtual void unused2() const = 0;
    virtual bool can_catch(const std::type_info* thrown, void*& object) const = 0;
};

} // namespace

bool add_case(void (*body)()) {
    cases().push_back(body);
    return true;
}

void run_cases(const char* /*program*/) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // What the reader prints must survive a crash.
    for (const auto body : cases()) {
        body();
    }
    conclude(true);
}

void draw(const Figure& /*figure*/) {} // There is no gnuplot.

#ifdef __wasm__
using Destructor = void* (*)(void*);
#else // As clang-tidy reads it.
using Destructor = void (*)(void*);
#endif

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler calls these by name.

// A `throw` compiles to calls of these two.
extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept {
    std::free(spare_memory);
    return std::malloc(size);
}

extern "C" void __cxa_throw(void* object, std::type_info* type, Destructor /*destroy*/) {
    const auto& standard = static_cast<const CatchableType&>(typeid(std::exception));
    end_by_exception(standard.can_catch(type, object) ? static_cast<std::exception*>(object)
                                                      : nullptr);
}

} // namespace regress::check

// A `main` without parameters has another symbol than that of checks/main.cpp. The linker must
// refuse a reader's of either kind.
extern "C" int __main_argc_argv(int argc, char** argv);
extern "C" int __main_void() {
    char* no_name = nullptr;
    return __main_argc_argv(0, &no_name);
}

// NOLINTEND(bugprone-reserved-identifier)
