// The engine as JavaScript sees it. ../src/engine.ts states the types. A failure is a returned object with an `error`.
#include <emscripten/bind.h>

#include "engine.hpp"
#include "forms.hpp"
#include "plain_text.hpp"

namespace playground {
namespace {

using emscripten::val;

Engine& engine() {
    static Engine only;
    return only;
}

template <class... Values>
val object(const std::pair<const char*, Values>&... fields) {
    val result = val::object();
    (result.set(fields.first, fields.second), ...);
    return result;
}

template <class Items, class Convert>
val array_of(const Items& items, const Convert& convert) {
    val list = val::array();
    for (const auto& item : items) list.call<void>("push", convert(item));
    return list;
}

template <class Work>
val attempt(const Work& work) {
    using std::pair;
    try {
        return object(pair("value", work()));
    } catch (const TextError& error) {
        return object(pair("error", std::string(error.what())), pair("before", error.before),
                      pair("field", error.field));
    } catch (const std::bad_alloc&) {
        return object(pair("error", std::string("there is not enough memory")));
    } catch (const std::exception& error) {
        return object(pair("error", std::string(error.what())));
    }
}

val bytes_of(const char* array_type, const void* start, std::size_t size) {
    return val::global(array_type).new_(emscripten::typed_memory_view(size, static_cast<const unsigned char*>(start)));
}

val image_data(const Image& image) {
    if (image.indexed || image.deep) return image_data(to_rgba8(image));
    return val::global("ImageData")
        .new_(bytes_of("Uint8ClampedArray", image.pixels.data(), image.pixels.size()), image.width, image.height);
}

val open_image(std::string file) {
    return attempt([&] {
        engine().open_image(std::move(file));
        return object(std::pair("pixels", image_data(engine().image())), std::pair("isDmi", engine().image().is_dmi()),
                      std::pair("keptMask", engine().has_mask()));
    });
}

val open_mask(std::string file) {
    return attempt([&] { return engine().open_mask(std::move(file)); });
}

void drop_mask() { engine().drop_mask(); }

val apply(const std::string& text, bool linear) {
    return attempt([&] {
        engine().apply(text, linear);
        return image_data(engine().result());
    });
}

val dye(const val& list) {
    return attempt([&] {
        std::vector<Region> regions;
        for (const val& region : emscripten::vecFromJSArray<val>(list)) {
            regions.push_back({region["text"].as<std::string>(), region["model"].as<std::string>()});
        }
        engine().dye(regions);
        return image_data(engine().result());
    });
}

val form(const std::string& name, const val& options) {
    const auto flag = [&](const char* key) { return options[key].as<bool>(); };
    return attempt([&] {
        return engine().form(name, {options["name"].as<std::string>(), flag("premultiplied"), flag("hdr"),
                                    flag("rounds"), flag("uniforms")});
    });
}

val result_file() {
    return attempt([] {
        const auto [file, became_png] = engine().result_file();
        return object(std::pair("bytes", bytes_of("Uint8Array", file.data(), file.size())),
                      std::pair("becamePng", became_png));
    });
}

val fit(std::string screenshot, const val& progress) {
    const auto region = [](const Region& one) {
        return object(std::pair("text", one.text), std::pair("model", one.model));
    };
    return attempt([&] {
        return array_of(engine().fit(std::move(screenshot), [&](double share) { progress(share); }),
                        [&](const Match& match) {
                            return object(std::pair("regions", array_of(match.regions, region)),
                                          std::pair("summary", match.summary),
                                          std::pair("comparison", array_of(match.comparison, image_data)));
                        });
    });
}

val strings(const std::vector<std::string>& list) {
    return array_of(list, [](const std::string& text) { return text; });
}

val hex(const std::string& text) {
    const auto found = hex_of(text);
    return found ? val(*found) : val::undefined();
}

val numbers(const std::string& text) { return strings(numbers_of(text)); }

val plain_text(const std::string& text, const std::string& calls) {
    const auto plain = plain_text_of(text, calls);
    return plain ? object(std::pair("calls", plain->calls), std::pair("linear", plain->linear)) : val::undefined();
}

val form_names() { return strings(tool::form_names); }
val model_names() { return strings(tool::model_names); }

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
    using emscripten::function;
    function("openImage", open_image);
    function("openMask", open_mask);
    function("dropMask", drop_mask);
    function("apply", apply);
    function("dye", dye);
    function("form", form);
    function("resultFile", result_file);
    function("fit", fit);
    function("hex", hex);
    function("numbers", numbers);
    function("plainText", plain_text);
    function("formNames", form_names);
    function("modelNames", model_names);
    function("isShaderForm", tool::is_shader_form);
}

}  // namespace playground
