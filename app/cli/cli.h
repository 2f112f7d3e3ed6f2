#pragma once

#include <QStringList>

#include <iosfwd>

namespace entree::cli {

/// Runs one command line, given without the program's name. Returns 0 if done, 1 if failed, 2 on wrong usage.
int run(const QStringList& arguments, std::istream& in, std::ostream& out, std::ostream& err);

} // namespace entree::cli
