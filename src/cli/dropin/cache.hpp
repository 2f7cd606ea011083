// Small files that must outlive this process, as the programs that it starts may.
#pragma once

#include <filesystem>
#include <string>

namespace cli {

// A file that holds `content`, in a folder where no other user can replace it. Its name follows
// from the content, so that asking again adds no file.
std::filesystem::path cached_file(const std::string &content, const std::string &extension);

} // namespace cli
