// Which names a shader's function may have.
#pragma once

#include "language.hpp"

namespace COLORMATRIX_DETAIL {

/// The keywords and built-in names of the languages that someone might well choose.
inline constexpr char taken_names[] =
    " main vertex fragment light bool int float void half double uint long short fixed unsigned vec2 vec3 vec4"
    " mat2 mat3 mat4 float2 float3 float4 f32 i32 u32 fn var let const static struct class enum union typedef"
    " template this self uniform varying attribute in out inout input output flat smooth noperspective centroid"
    " invariant precise precision highp mediump lowp layout buffer shared patch sample sampler texture filter"
    " active common partition resource external extern public inline volatile restrict namespace using interface"
    " register export import module override alias enable requires match move new get set target type from with"
    " where of as use null nil pass technique point line linear matrix vector string if else for while do loop"
    " switch case default break continue return discard goto true false abs sign floor ceil round trunc fract frac"
    " mod min max clamp saturate mix lerp step smoothstep select pow exp log sqrt sin cos tan asin acos atan"
    " radians degrees length distance dot cross normalize reflect refract inverse transpose mul all any not equal"
    " clip noise int2 int3 int4 ivec2 ivec3 ivec4 cbuffer array sampler2D COLOR UV TEXTURE TIME";

/// Whether a name can be a function's, and the start of others', in every language and beside `code`.
inline bool is_free_name(const std::string& name, const std::string& code) {
    const std::string taken = code + taken_names;
    for (std::string_view rest = taken; !rest.empty();) {
        if (rest.substr(0, 2) == "//") take_line(rest);
        if (take_word(rest) == name) return false;
    }
    for (const char c : name) {
        if (!is_letter(c) && !is_digit(c)) return false;
    }
    // GLSL keeps "gl_" and two underscores in a row for itself, and the helpers' names add one.
    const std::string stem = name + '_';
    return name.size() <= 64 && is_letter(stem[0]) && stem[0] != '_' && stem.find("__") == std::string::npos &&
           stem.rfind("gl_", 0) != 0;
}

}  // namespace COLORMATRIX_DETAIL
