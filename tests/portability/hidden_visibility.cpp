// Built twice with hidden visibility: as a shared library, and as a program whose cap must reach into it.
#include <colormatrix/instruction_set.hpp>

namespace cm = colormatrix;

__attribute__((visibility("default"))) cm::InstructionSet set_in_library();

#if defined(AS_LIBRARY)
cm::InstructionSet set_in_library() { return cm::active_instruction_set(); }
#else
int main() {
    cm::cap_instruction_set(cm::InstructionSet::plain);
    return set_in_library() == cm::InstructionSet::plain ? 0 : 1;
}
#endif
