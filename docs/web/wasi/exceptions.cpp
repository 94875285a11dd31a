// Throwing and catching, for code that is compiled with -fwasm-exceptions. The site's standard
// library comes without this part of libc++abi. WebAssembly unwinds the stack itself, so what is
// left is to keep the thrown object, and to tell a `try` which of its handlers fits.
// There is no std::exception_ptr.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <typeinfo>
#include <utility>

namespace {

// libc++abi's `__shim_type_info`, which every std::type_info is, and which no header declares.
struct CatchableType : std::type_info {
    virtual void unused1() const = 0;
    virtual void unused2() const = 0;
    virtual bool can_catch(const std::type_info* thrown, void*& object) const = 0;
};

#ifdef __wasm__
using Destructor = void* (*)(void*);
#else // As clang-tidy reads it.
using Destructor = void (*)(void*);
#endif

// The thrown object follows this in memory.
struct alignas(std::max_align_t) Thrown {
    const std::type_info* type = nullptr;
    Destructor destroy = nullptr;
    void* as_caught = nullptr; // The part of the object that its handler names.
    Thrown* outer = nullptr;   // What was being handled when this was caught.
    int handlers = 0;
    bool is_in_flight = false;

    void* object() { return this + 1; }
    static Thrown* of(void* object) { return static_cast<Thrown*>(object) - 1; }
};

Thrown* being_handled = nullptr;

// Freed at the first throw, so that there is room for a std::bad_alloc.
void* spare_memory = std::malloc(1 << 16);

// Reads one of the LEB128 numbers in the compiler's tables, and moves past it.
int next_number(const std::uint8_t*& at, bool is_signed = false) {
    int number = 0;
    int bits = 0;
    do {
        number |= (*at & 0x7f) << bits;
        bits += 7;
    } while ((*at++ & 0x80) != 0);
    return is_signed && (at[-1] & 0x40) != 0 ? number - (1 << bits) : number;
}

// The number of the handler that takes `thrown` at a landing pad, or 0 for none. A function's
// `table` has a header, each pad's first action, the actions, and the types in reverse order.
int handler_for(Thrown& thrown, const std::uint8_t* table, int pad) {
    const std::uint8_t* at = table + 2;
    const int to_end_of_types = next_number(at);
    const std::uint8_t* const end_of_types = at + to_end_of_types;
    const int size_of_pads = next_number(++at);
    const std::uint8_t* const actions = at + size_of_pads;
    int first_action = 0; // From 1.
    for (int k = 0; k <= pad; ++k) {
        next_number(at);
        first_action = next_number(at);
    }
    at = actions - 1;
    for (int step = first_action; step != 0;) {
        at += step;
        const int handler = next_number(at, true);
        const CatchableType* type = nullptr; // It stays null for `catch (...)`.
        std::memcpy(&type, end_of_types - handler * sizeof(void*), sizeof(void*));
        thrown.as_caught = thrown.object();
        if (handler > 0 &&
            (type == nullptr || type->can_catch(thrown.type, thrown.as_caught))) {
            return handler;
        }
        const std::uint8_t* link = at;
        step = next_number(link, true);
    }
    return 0;
}

[[noreturn]] void launch(Thrown* thrown) {
    thrown->is_in_flight = true;
#ifdef __wasm__
    __builtin_wasm_throw(0, thrown);
#endif
    std::abort();
}

} // namespace

// The tag of a C++ exception.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler calls these by name.
extern "C" {

// A landing pad says here which it is, and reads here which handler to run.
struct LandingPad {
    int index;
    const std::uint8_t* table;
    int handler;
};
thread_local LandingPad __wasm_lpad_context;

int _Unwind_CallPersonality(Thrown* thrown) {
    LandingPad& pad = __wasm_lpad_context;
    pad.handler = handler_for(*thrown, pad.table, pad.index);
    return 0;
}

void* __cxa_allocate_exception(std::size_t size) noexcept {
    std::free(std::exchange(spare_memory, nullptr));
    return (new (std::malloc(sizeof(Thrown) + size)) Thrown)->object();
}

void __cxa_free_exception(void* object) noexcept {
    std::free(Thrown::of(object));
}

void __cxa_throw(void* object, std::type_info* type, Destructor destroy) {
    *Thrown::of(object) = {type, destroy, object};
    launch(Thrown::of(object));
}

void __cxa_rethrow() {
    if (being_handled == nullptr) {
        std::terminate();
    }
    launch(being_handled);
}

void* __cxa_get_exception_ptr(void* thrown) noexcept {
    return static_cast<Thrown*>(thrown)->as_caught;
}

void* __cxa_begin_catch(void* caught) noexcept {
    auto* const thrown = static_cast<Thrown*>(caught);
    thrown->is_in_flight = false;
    if (thrown->handlers++ == 0) {
        thrown->outer = std::exchange(being_handled, thrown);
    }
    return thrown->as_caught;
}

void __cxa_end_catch() {
    Thrown* const thrown = being_handled;
    if (--thrown->handlers > 0) {
        return;
    }
    being_handled = thrown->outer;
    if (!thrown->is_in_flight) {
        if (thrown->destroy != nullptr) {
            thrown->destroy(thrown->object());
        }
        std::free(thrown);
    }
}
}
// NOLINTEND(bugprone-reserved-identifier)
