#include "engine/base/error.h"

#include "engine/base/text.h"

namespace entree {

Error::Error(QString message, QString file, int line)
    : m_message(std::move(message)), m_file(std::move(file)), m_line(line)
{
    const QString place = m_line > 0 ? u"%1:%2"_s.arg(m_file, QString::number(m_line)) : m_file;
    m_text = (place.isEmpty() ? m_message : u"%1: %2"_s.arg(place, m_message)).toUtf8();
}

} // namespace entree
