// The results, as a Markdown table and as a chart.
#pragma once

#include <map>
#include <ostream>

#include "contest.hpp"

namespace bench {

struct Outcome {
    const Contest* contest = nullptr;
    std::vector<std::string> instruction_sets;
    std::map<std::string, double> speeds;  ///< Gpixel/s, by instruction set, "peer" or "memcpy"
    double our_error = 0, peer_error = 0;

    double peer_speed(const std::string& set) const {
        return speeds.at(contest->peer_follows_cap() ? "peer " + set : "peer");
    }
    double ratio(const std::string& set) const { return speeds.at(set) / peer_speed(set); }
};

void write_table(std::ostream& out, const std::vector<Outcome>& outcomes);
void write_chart(std::ostream& out, const std::vector<Outcome>& outcomes);

}  // namespace bench
