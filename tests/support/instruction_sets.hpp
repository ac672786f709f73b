#pragma once

#include <colormatrix/instruction_set.hpp>
#include <vector>

namespace support {

/// Every instruction set of this build and CPU, widest first and plain last. Leaves the cap lifted.
inline std::vector<colormatrix::InstructionSet> instruction_sets() {
    using colormatrix::InstructionSet;
    std::vector<InstructionSet> sets{colormatrix::cap_instruction_set(InstructionSet::avx512)};
    while (sets.back() != InstructionSet::plain) {
        sets.push_back(
            colormatrix::cap_instruction_set(static_cast<InstructionSet>(static_cast<int>(sets.back()) - 1)));
    }
    colormatrix::cap_instruction_set(InstructionSet::avx512);
    return sets;
}

}  // namespace support
