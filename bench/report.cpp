#include "report.hpp"

#include <iomanip>
#include <sstream>

namespace bench {
namespace {

std::string fixed(double value, int places) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << value;
    return text.str();
}

std::string speed(double value) { return fixed(value, value < 10 ? 2 : 1); }
std::string error(double codes) { return codes < 1e-4 ? "<0.0001" : fixed(codes, codes < 10 ? 2 : 0); }
std::string size_of(const Contest& contest) {
    return std::to_string(contest.size.width) + "x" + std::to_string(contest.size.height);
}

}  // namespace

void write_table(std::ostream& out, const std::vector<Outcome>& outcomes) {
    const std::vector<std::string>& sets = outcomes.front().instruction_sets;
    out << "| Work | Size | Peer | Peer's speed | memcpy |";
    for (const std::string& set : sets) out << ' ' << set << " |";
    out << " Our error | Peer's error |\n|---|---|---|--:|--:|";
    for (std::size_t i = 0; i < sets.size(); ++i) out << "--:|";
    out << "--:|--:|\n";
    for (const Outcome& row : outcomes) {
        out << "| " << row.contest->work << " | " << size_of(*row.contest) << " | " << row.contest->peer << " | "
            << speed(row.speeds.at("peer")) << " | " << speed(row.speeds.at("memcpy")) << " |";
        for (const std::string& set : sets) {
            out << ' ' << speed(row.speeds.at(set)) << " (" << fixed(row.ratio(set), 2) << "x) |";
        }
        out << ' ' << error(row.our_error) << " | " << error(row.peer_error) << " |\n";
    }
}

void write_chart(std::ostream& out, const std::vector<Outcome>& outcomes) {
    constexpr int label_width = 230, row_height = 40, bar_height = 8, top = 44;
    constexpr double pixels_per_unit = 22;
    const char* const colors[] = {"#2456b3", "#5b8fe0", "#a9c4f0"};
    std::ostringstream body;
    const auto text = [&body](double x, int y, const std::string& words, const char* more = "") {
        body << "<text x='" << fixed(x, 0) << "' y='" << y << "' " << more << '>' << words << "</text>\n";
    };
    const auto bar = [&body](int x, int y, double width, const char* color) {
        body << "<rect x='" << x << "' y='" << y << "' width='" << fixed(width, 0) << "' height='" << bar_height
             << "' fill='" << color << "'/>\n";
    };

    std::vector<std::string> runners = outcomes.front().instruction_sets;
    runners.emplace_back("peer");
    const auto color_of = [&](std::size_t i) { return i + 1 == runners.size() ? "#d9822b" : colors[i]; };
    text(label_width - 8, 22, "Gpixel/s at 256x256, one thread", "text-anchor='end' font-weight='bold'");
    for (std::size_t i = 0; i < runners.size(); ++i) {
        const int x = label_width + 125 * static_cast<int>(i);
        bar(x, 14, 14, color_of(i));
        text(x + 19, 22, runners[i]);
    }
    int y = top;
    for (const Outcome& row : outcomes) {
        if (row.contest->size.width != 256) continue;
        text(label_width - 8, y + 20, row.contest->work, "text-anchor='end'");
        for (std::size_t i = 0; i < runners.size(); ++i) {
            const double width = row.speeds.at(runners[i]) * pixels_per_unit;
            const int bar_y = y + bar_height * static_cast<int>(i);
            bar(label_width, bar_y, width, color_of(i));
            if (i == 0) text(label_width + width + 5, bar_y + 8, speed(row.speeds.at(runners[i])), "font-size='10'");
            if (i + 1 == runners.size()) {
                text(label_width + width + 5, bar_y + 9, row.contest->peer, "font-size='10' fill='#a85a10'");
            }
        }
        y += row_height;
    }
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='860' height='" << y
        << "' font-family='sans-serif' font-size='12'>\n"
        << "<rect width='100%' height='100%' fill='white'/>\n"
        << body.str() << "</svg>\n";
}

}  // namespace bench
