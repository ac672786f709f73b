#include "safe_writing.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <utility>

#include "files.hpp"
#include "system/system.hpp"

namespace tool {
namespace {

std::mutex folders_mutex;
std::vector<fs::path> made_folders;

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error) || !folder.has_relative_path()) return;
    make_folder(folder.parent_path());
    const std::lock_guard lock(folders_mutex);
    if (fs::create_directory(folder, error)) made_folders.push_back(folder);
    if (error) fail_to("make the folder " + folder.u8string(), error);
}

fs::path unused_name_beside(const fs::path& file) {
    static std::atomic<std::uint64_t> next{std::uint64_t{std::random_device()()} << 24U};
    return file.parent_path() / (".colormatrix-" + std::to_string(next++) + ".tmp");
}

void write_and_close(File file, std::string_view bytes, bool syncs) {
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) fail_to("write");
    if (syncs && (std::fflush(file.get()) != 0 || !system::sync(file.get()))) fail_to("write");
    if (std::fclose(file.release()) != 0) fail_to("write");
}

void copy_content(const fs::path& from, const fs::path& to) {
    const std::string bytes = read_file(from, SIZE_MAX);
    write_and_close(File(system::open_file(to, "r+b")), bytes, true);
    std::error_code error;
    fs::resize_file(to, bytes.size(), error);
    if (error) fail_to("write", error);
}

}  // namespace

void remove_unused_folders() {
    const std::lock_guard lock(folders_mutex);
    std::error_code in_use;
    std::for_each(made_folders.rbegin(), made_folders.rend(),
                  [&](const fs::path& folder) { fs::remove(folder, in_use); });
}

StagedFile::Scratch::~Scratch() {
    std::error_code absent;
    if (!path.empty()) fs::remove(path, absent);
}

StagedFile::StagedFile(const fs::path& path, std::string_view bytes, bool syncs)
    : path_(path), target_(resolved(path)) {
    if (is_interrupted()) throw Failure("interrupted");
    std::error_code absent;
    const fs::file_status old = fs::status(target_, absent);
    replaces_ = fs::exists(old);
    if (replaces_ && !fs::is_regular_file(old)) throw Failure("cannot write: it is a folder or a device, not a file");
    if (replaces_ && system::is_read_only(target_)) throw Failure("cannot write: the file is read-only");
    if (!replaces_) make_folder(target_.parent_path());

    const fs::path name = unused_name_beside(target_);
    File file(system::create_file(name));
    if (!file) fail_to("write");
    content_.path = name;
    must_write_through_ = replaces_ && !system::inherit_attributes(file.get(), target_);
    write_and_close(std::move(file), bytes, syncs);
}

void StagedFile::commit() {
    const fs::path backup = unused_name_beside(target_);
    std::error_code error;
    if (must_write_through_) {
        backup_.path = backup;
        if (!fs::copy_file(target_, backup, error)) fail_to("write", error);
        try {
            return copy_content(content_.path, target_);
        } catch (const std::exception&) {
            undo();
            throw;
        }
    }
    if (replaces_) {
        error = system::exchange(content_.path, target_, backup);
    } else {
        fs::rename(content_.path, target_, error);
    }
    if (error) fail_to("write", error);
    content_.path.clear();
    if (replaces_) backup_.path = backup;
}

void StagedFile::undo() {
    try {
        must_write_through_ ? copy_content(backup_.path, target_) : fs::rename(backup_.path, target_);
    } catch (const std::exception&) {
        throw Failure("it could not be restored, and its old content is in " +
                      std::exchange(backup_.path, {}).u8string());
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (!is_stream(path)) return StagedFile(path, bytes, false).commit();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        fail_to("write");
}

void Transaction::stage(const fs::path& path, std::string_view bytes) {
    std::list<StagedFile> staged;
    staged.emplace_back(path, bytes, true);
    const std::lock_guard lock(mutex_);
    files_.splice(files_.end(), staged);
}

void Transaction::commit() {
    if (files_.empty()) return;
    auto next = files_.begin();
    try {
        for (; next != files_.end() && !is_interrupted(); ++next) about(next->path(), [&] { next->commit(); });
        if (!ignore_signals_from_now()) throw Failure("interrupted");
    } catch (const std::exception& error) {
        std::string unrestored;
        std::for_each(files_.begin(), next, [&](StagedFile& file) {
            try {
                file.undo();
            } catch (const Failure& failure) {
                unrestored += "\n" + file.path().u8string() + ": " + failure.what();
            }
        });
        throw Failure(error.what() + (unrestored.empty() ? ", so no file was changed" : unrestored));
    }
}

}  // namespace tool
