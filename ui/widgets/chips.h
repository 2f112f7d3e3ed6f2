#pragma once

#include <QWidget>

namespace entree::ui {

struct Chip {
    enum class Tone : std::uint8_t { Plain, Accent, Gain, Loss };

    QString text;
    Tone tone = Tone::Plain;
    /// The whole of a text that is cut short.
    QString detail;
};

/// Short labels in a fixed number of rows, so that the buttons below never move.
/// Those that do not fit are counted, and the tooltip lists them all.
class Chips : public QWidget {
    Q_OBJECT

public:
    Chips(int rows, const QString& name, QWidget* parent = nullptr);

    void setChips(std::vector<Chip> chips);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintChip(QPainter& painter, const QRect& box, const Chip& chip) const;

    int m_rows;
    std::vector<Chip> m_chips;
};

} // namespace entree::ui
