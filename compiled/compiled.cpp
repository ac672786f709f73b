// colormatrix::compiled: every kernel, built once and optimised, for programs that define COLORMATRIX_COMPILED.
#undef COLORMATRIX_COMPILED  // as this file needs the kernels themselves
#include <colormatrix/colormatrix.hpp>

namespace colormatrix::shared {

Result<void> run_compiled(Call& call) {
    using detail::memory_ops;
    const auto ops_of = [](const Area& area) -> const detail::MemoryOps& {
        switch (area.format->type) {
        case ChannelType::uint16: return memory_ops<ChannelType::uint16>;
        case ChannelType::float16: return memory_ops<ChannelType::float16>;
        case ChannelType::float32: return memory_ops<ChannelType::float32>;
        case ChannelType::uint8: break;
        }
        return memory_ops<ChannelType::uint8>;
    };
    const detail::CallOps ops{ops_of(call.source), ops_of(call.mask), ops_of(call.target), &detail::stage_ops};
    return detail::run_call<detail::all_paths>(call, &ops);
}

Preparation prepare_compiled(const Recoloring& recoloring, const Format& mask, const Options& options) {
    return detail::prepare_call<detail::all_paths>(recoloring, mask, options);
}

}  // namespace colormatrix::shared
