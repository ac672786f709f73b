#include <algorithm>

#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/printing.hpp"

TEST_CASE("the cap limits the active instruction set, and can be lifted") {
    const auto sets = support::instruction_sets();
    CHECK(cm::active_instruction_set() == sets.front());
    CHECK(cm::cap_instruction_set(cm::InstructionSet::plain) == cm::InstructionSet::plain);
    CHECK(cm::name(cm::active_instruction_set()) == std::string("plain C++"));
    CHECK(cm::cap_instruction_set(cm::InstructionSet::avx512) == sets.front());
}

#if defined(__x86_64__) && defined(__linux__)
TEST_CASE("detection agrees with the compiler's runtime") {
    const bool avx512 = __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw");
    const std::size_t levels = avx512                             ? 4
                               : __builtin_cpu_supports("avx2")   ? 3
                               : __builtin_cpu_supports("sse4.1") ? 2
                                                                  : 1;
    // Not every compiler's runtime knows AVX-VNNI.
    const auto sets = support::instruction_sets();
    CHECK(sets.size() - static_cast<std::size_t>(std::count(sets.begin(), sets.end(), cm::InstructionSet::avx_vnni)) ==
          levels);
}
#endif
