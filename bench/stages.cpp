// The stages that are not matrices, on sprites, beside plain loops.
#include <colormatrix/stages.hpp>
#include <map>

#include "frames.hpp"
#include "plain_loops.hpp"

namespace bench {
namespace {

using plain::Word;
using Loop = std::function<void(const Word*, Word*, int)>;

/// 512 frames, which are too many for the branch predictor to learn.
constexpr Size size{2048, 256};

const Word* words(const cm::Rgba8* pixels) { return reinterpret_cast<const Word*>(pixels); }

void add(Contests& contests, const std::string& work, const std::string& peer, const cm::Chain& chain, const Loop& loop,
         const std::function<reference::Rgba(const reference::Rgba&)>& truth) {
    contests.add<cm::Rgba8>(work + ", frames", peer,
                            {[chain](Images<cm::Rgba8>& images) {
                                 cm::apply(chain, images.source_view(), images.target_view()).or_abort();
                             },
                             [loop](Images<cm::Rgba8>& images) {
                                 loop(words(images.source.data()), reinterpret_cast<Word*>(images.target.data()),
                                      images.count());
                             },
                             [truth](const auto& p, const auto&, const auto&) { return truth(p); }, false,
                             [](Images<cm::Rgba8>& images) {
                                 for (std::size_t i = 0; i < images.source.size(); ++i)
                                     images.source[i] = frame_pixels()[i % frame_pixels().size()];
                             }},
                            {size});
}

/// Of the sheet's commonest visible colours, each to its negative.
void add_swap(Contests& contests, std::size_t count) {
    std::map<Word, int> uses;
    for (const cm::Rgba8& p : frame_pixels()) uses[*words(&p) & 0xffffff] += p.a > 0 ? 1 : 0;
    std::multimap<int, Word, std::greater<>> commonest;
    for (const auto& [color, times] : uses) commonest.emplace(times, color);

    cm::Chain chain;
    std::vector<reference::SwapPair> pairs;
    const auto table = std::make_shared<plain::SwapTable>();
    std::fill_n(table->from, 1024, plain::SwapTable::vacant);
    for (auto entry = commonest.begin(); entry != commonest.end() && pairs.size() < count; ++entry) {
        const Word color = entry->second;
        const cm::Color from = cm::rgb(color & 255U, color >> 8U & 255U, color >> 16U),
                        to{1 - from.r, 1 - from.g, 1 - from.b};
        chain.push_back(cm::ColorSwap{from, to});
        pairs.push_back({{from.r, from.g, from.b}, {to.r, to.g, to.b, 1}, false});
        unsigned slot = plain::SwapTable::slot_of(color);
        while (table->from[slot] != plain::SwapTable::vacant) slot = (slot + 1) % 1024;
        table->from[slot] = color;
        table->to[slot] = color ^ 0xffffff;
    }
    add(
        contests, "swap of " + std::to_string(count), "plain loop with a hash table", chain,
        [table](const Word* in, Word* out, int pixels) { plain::swap(table.get(), in, out, pixels); },
        [pairs](const auto& p) { return reference::swapped(pairs, p); });
}

}  // namespace

void add_stage_contests(Contests& contests) {
    constexpr cm::ColorMatrix<float> turn(1, 0, 0, /**/ 0, 1, 0, /**/ 0, 0, 1, /**/ 0.3),
        vivid(1, 0, 0, /**/ 0, 1.5, 0, /**/ 0, 0, 1, /**/ 0.7, 0, 0.1);
    const auto in_hsl = [](const cm::ColorMatrix<float>& matrix) {
        return [m = support::entries(matrix)](const auto& p) { return reference::in_hue_space(m, false, p); };
    };
    add(
        contests, "shift_hue", "plain loop", cm::shift_hue(108),
        [](const Word* in, Word* out, int count) { plain::shift_hue(0.3F, in, out, count); }, in_hsl(turn));
    add(
        contests, "in_hsl", "plain loop", cm::in_hsl(vivid),
        [vivid](const Word* in, Word* out, int count) { plain::in_hsl(vivid.data(), in, out, count); }, in_hsl(vivid));

    const std::vector<reference::Rgba> stops{{0, 0, 0.2, 0}, {0.8, 0.2, 0, 0.3}, {1, 1, 0.6, 1}};
    std::vector<cm::Rgba8> table;
    table.reserve(1024);
    for (int i = 0; i < 1024; ++i)
        table.push_back(
            support::from_real<cm::Rgba8>(reference::gradient_map(stops, {i / 1023.0, i / 1023.0, i / 1023.0, 0})));
    add(
        contests, "gradient_map", "plain loop with a table",
        cm::gradient_map({cm::Color(0, 0, 0.2), {{0.8, 0.2, 0}, 0.3}, cm::Color(1, 1, 0.6)}),
        [table](const Word* in, Word* out, int count) { plain::gradient_map(words(table.data()), in, out, count); },
        [stops](const auto& p) { return reference::gradient_map(stops, p); });
    add_swap(contests, 8);
    add_swap(contests, 256);
}

}  // namespace bench
