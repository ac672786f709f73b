#include "report.hpp"

#include <iomanip>
#include <regex>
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

/// What games do most, whether we win or lose.
bool is_charted(const std::string& work) {
    static const std::regex charted(
        "tint from bytes|fade|16x16.*|draw frames, (?!multiply).*|grayscale.*|hue_rotate|red_to_color|full "
        "5x4.*|keystone, [12] regions?");
    return std::regex_match(work, charted);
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
    constexpr int left = 250, top = 50, row_height = 30, bar_height = 11, pixels_per_unit = 100, most_units = 4;
    const std::pair<std::string, const char*> sets[] = {{"AVX2", "#2456b3"}, {"AVX-512 VNNI", "#a9c4f0"}};
    std::ostringstream body;
    const auto text = [&body](double x, int y, const std::string& words, const char* more = "") {
        body << "<text x='" << fixed(x, 0) << "' y='" << y << "' " << more << '>' << words << "</text>\n";
    };
    const auto box = [&body](int x, int y, double width, int height, const char* color) {
        body << "<rect x='" << x << "' y='" << y << "' width='" << fixed(width, 0) << "' height='" << height
             << "' fill='" << color << "'/>\n";
    };

    int y = top;
    for (const Outcome& row : outcomes) {
        const std::string& peer = row.contest->peer;
        if (row.contest->size.width > 256 || !is_charted(row.contest->work)) continue;
        text(left - 8, y + 10, row.contest->work, "text-anchor='end'");
        text(left - 8, y + 22, peer, "text-anchor='end' font-size='10' fill='#666'");
        for (int i = 0; i < 2; ++i) {
            if (row.speeds.count(sets[i].first) == 0) continue;
            const double ratio = row.ratio(sets[i].first),
                         width = std::min<double>(ratio, most_units + 0.5) * pixels_per_unit;
            box(left, y + i * bar_height, width, bar_height, sets[i].second);
            text(left + std::max<double>(width, pixels_per_unit) + 5, y + i * bar_height + 9, fixed(ratio, 1) + "x",
                 "font-size='10'");
        }
        y += row_height;
    }
    box(left + pixels_per_unit, top - 8, 1, y - top + 8, "#d9822b");
    text(left + pixels_per_unit, top - 12, "the peer", "text-anchor='middle' font-size='10' fill='#a85a10'");
    text(left - 8, 20, "Speed against the fastest peer", "text-anchor='end' font-weight='bold'");
    for (int i = 0; i < 2; ++i) {
        box(left + 100 * i, 10, 14, bar_height, sets[i].second);
        text(left + 100 * i + 19, 20, sets[i].first);
    }
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='" << y + 4
        << "' font-family='sans-serif' font-size='12'>\n"
        << "<rect width='100%' height='100%' fill='white'/>\n"
        << body.str() << "</svg>\n";
}

}  // namespace bench
