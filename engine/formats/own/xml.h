#pragma once

#include "engine/base/job.h"

#include <string_view>

namespace entree {

/// Names are without their namespace's prefix.
struct XmlElement {
    std::string_view name;
    const char** attributes;
    int line;

    /// Empty if it has none of that name.
    std::string_view operator[](std::string_view attribute) const;
    QString text(std::string_view attribute) const { return QString::fromUtf8((*this)[attribute]); }
};

struct XmlHandlers {
    std::function<void(const XmlElement&)> open;
    /// With the text since the last tag.
    std::function<void(std::string_view name, std::string_view content)> close = [](auto, auto) {};
};

/// Throws, with the line, on XML that is not well formed, is nested too deep, or declares entities.
void readXml(const QByteArray& bytes, const Job& job, const XmlHandlers& handlers);

} // namespace entree
