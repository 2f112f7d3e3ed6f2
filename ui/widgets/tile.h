#pragma once

#include <QAbstractButton>

namespace entree::ui {

/// A button with a title and a caption. It paints itself, so that a new screen needs no new layout.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Critique, Place };

    Tile(Look look, const QString& name, QWidget* parent = nullptr);

    /// All plain text. The corner holds a price.
    void setTexts(const QString& title, const QString& caption, const QString& corner = {});
    /// For when a critique's caption would not show whole.
    void setShortCaption(const QString& caption) { m_shortCaption = caption; }
    const QString& title() const { return m_title; }
    const QString& caption() const { return m_caption; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look m_look;
    QString m_title;
    QString m_caption;
    QString m_shortCaption;
    QString m_corner;
};

} // namespace entree::ui
