#include <colormatrix/apply.hpp>
#include <opencv2/core.hpp>

#include "contest.hpp"

namespace bench {
namespace {

template <class Pixel>
Rules<Pixel> transform_rules(const cm::ColorMatrix<float>& matrix, int type) {
    const int channels = CV_MAT_CN(type);
    cv::Mat rows(channels, channels + 1, CV_32F);
    for (int output = 0; output < channels; ++output) {
        for (int input = 0; input < channels; ++input) rows.at<float>(output, input) = matrix[4 * input + output];
        rows.at<float>(output, channels) = matrix[16 + output] * static_cast<float>(support::top<Pixel>);
    }
    return {
        [matrix](Images<Pixel>& images) { cm::apply(matrix, images.source_view(), images.target_view()).or_abort(); },
        [rows, type](Images<Pixel>& images) {
            cv::Mat target(images.size.height, images.size.width, type, images.target.data());
            cv::transform(cv::Mat(images.size.height, images.size.width, type, images.source.data()), target, rows);
        },
        truth_of(matrix)};
}

}  // namespace

void add_opencv_contests(Contests& contests) {
    cv::setNumThreads(1);
    const std::string peer = "OpenCV " CV_VERSION " transform";
    contests.add("RGB8", peer, transform_rules<cm::Rgb8>(color_matrix, CV_8UC3));
    contests.add("RGBA16", peer, transform_rules<cm::Rgba16>(full_matrix, CV_16UC4));
    Rules<cm::RgbaF32> floats = transform_rules<cm::RgbaF32>(full_matrix, CV_32FC4);
    floats.truth = [m = support::entries(full_matrix)](const auto& p, const auto&, const auto&) {
        return reference::unclamped(m, p);
    };
    contests.add("float", peer, floats);
}

}  // namespace bench
