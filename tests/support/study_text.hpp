#pragma once

#include "model/study.hpp"

namespace gridtune::test {

/// How much of a study a file format keeps. Each holds all of the one before.
enum class Kept : std::uint8_t { Table, Results, Everything };

/// The content as sorted lines, so that two studies can be compared whatever the order of their sweeps, rows and
/// fields.
std::vector<std::string> studyLines(const Study& study, Kept kept);
/// The first line that only one side has, or "" if they are equal.
std::string firstDifference(const std::vector<std::string>& expected, const std::vector<std::string>& actual);

} // namespace gridtune::test
