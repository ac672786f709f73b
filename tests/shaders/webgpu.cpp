#include <wgpu.h>

#include <cstring>

#include "runners.hpp"
#include "support/catch.hpp"

namespace runners {
namespace {

/// wgpu answers a request before it returns.
template <class Status, class Handle>
void keep(Status /*status*/, Handle handle, WGPUStringView /*message*/, void* place, void* /*unused*/) {
    *static_cast<Handle*>(place) = handle;
}

WGPUDevice new_device() {
    WGPUAdapter adapter = nullptr;
    WGPUDevice device = nullptr;
    WGPURequestAdapterOptions options{};
    options.backendType = WGPUBackendType_Vulkan;
    wgpuInstanceRequestAdapter(wgpuCreateInstance(nullptr), &options,
                               {nullptr, WGPUCallbackMode_AllowSpontaneous, keep, &adapter, nullptr});
    REQUIRE(adapter != nullptr);
    wgpuAdapterRequestDevice(adapter, nullptr, {nullptr, WGPUCallbackMode_AllowSpontaneous, keep, &device, nullptr});
    REQUIRE(device != nullptr);
    return device;
}

template <class T>
WGPUBuffer buffer_of(WGPUDevice device, WGPUBufferUsage usage, const std::vector<T>& items) {
    const WGPUBufferDescriptor description{nullptr, {}, usage | WGPUBufferUsage_CopyDst, items.size() * sizeof(T), 0};
    WGPUBuffer buffer = wgpuDeviceCreateBuffer(device, &description);
    wgpuQueueWriteBuffer(wgpuDeviceGetQueue(device), buffer, 0, items.data(), description.size);
    return buffer;
}

}  // namespace

/// wgpu prints any error in the source, and aborts.
Colors run_wgsl(const Run& run) {
    static WGPUDeviceImpl* const device = new_device();
    const std::string code = run.shader.source + R"(
        @group(0) @binding(0) var<storage, read_write> colors: array<vec4f>;
        @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
            let texel = colors[id.x];
            let mask = colors[id.x + arrayLength(&colors) / 2u];
            colors[id.x] = )" +
                             run.call + "; }";
    const WGPUShaderSourceWGSL source{{nullptr, WGPUSType_ShaderSourceWGSL}, {code.data(), code.size()}};
    const WGPUShaderModuleDescriptor module{&source.chain, {}};
    WGPUComputePipelineDescriptor description{};
    description.compute.module = wgpuDeviceCreateShaderModule(device, &module);
    description.compute.entryPoint = {"main", 4};
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(device, &description);

    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, nullptr);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, nullptr);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    const auto bind = [&](std::uint32_t group, WGPUBuffer buffer) {
        const WGPUBindGroupEntry entry{nullptr, 0, buffer, 0, WGPU_WHOLE_SIZE, nullptr, nullptr};
        const WGPUBindGroupDescriptor bindings{
            nullptr, {}, wgpuComputePipelineGetBindGroupLayout(pipeline, group), 1, &entry};
        wgpuComputePassEncoderSetBindGroup(pass, group, wgpuDeviceCreateBindGroup(device, &bindings), 0, nullptr);
    };
    WGPUBuffer colors = buffer_of(device, WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, run.buffer());
    bind(0, colors);
    if (!run.shader.values.empty()) bind(1, buffer_of(device, WGPUBufferUsage_Uniform, run.shader.values));
    wgpuComputePassEncoderDispatchWorkgroups(pass, static_cast<std::uint32_t>(run.texels.size()), 1, 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);

    Colors results(run.texels.size());
    const std::size_t size = results.size() * sizeof results[0];
    WGPUBuffer readable = buffer_of(device, WGPUBufferUsage_MapRead, results);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, colors, 0, readable, 0, size);
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, nullptr);
    wgpuQueueSubmit(wgpuDeviceGetQueue(device), 1, &commands);
    const auto ignore = [](WGPUMapAsyncStatus, WGPUStringView, void*, void*) {};
    wgpuBufferMapAsync(readable, WGPUMapMode_Read, 0, size,
                       {nullptr, WGPUCallbackMode_AllowSpontaneous, ignore, nullptr, nullptr});
    wgpuDevicePoll(device, 1, nullptr);
    std::memcpy(results.data(), wgpuBufferGetConstMappedRange(readable, 0, size), size);
    return results;
}

}  // namespace runners
