#pragma once

#include "tests/bench/bench.h"

#include <QApplication>
#include <QDeadlineTimer>

namespace entree::bench {

/// Counts paint events, to be sure that a timing includes one.
class PaintCounter : public QObject {
public:
    PaintCounter() { qApp->installEventFilter(this); }

    /// From the input until the window has painted and the display server has the picture.
    double untilPainted(const std::function<void()>& input)
    {
        QApplication::processEvents();
        return timed([&] {
            m_paints = 0;
            input();
            const QDeadlineTimer deadline(5000);
            for (int before = -1; m_paints == 0 || m_paints != before;) {
                before = m_paints;
                QApplication::processEvents();
                if (deadline.hasExpired()) {
                    qFatal("An input painted nothing");
                }
            }
            QApplication::sync();
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    int m_paints = 0;
};

} // namespace entree::bench
