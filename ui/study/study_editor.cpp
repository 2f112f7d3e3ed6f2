#include "ui/study/study_editor.h"

#include "engine/base/text.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QRegularExpression>

namespace entree::ui {
namespace {

class TomlColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression parts(
            uR"(^(?:(\s*\[[^\]]*\]+)|(\s*\w+)(?=\s*=))?(?:[^"#]|"[^"]*")*+(#.*)?)"_s);
        const bool isInLongText = previousBlockState() == 1;
        setCurrentBlockState(isInLongText != (text.count(uR"(""")"_s) % 2 == 1) ? 1 : 0);
        const QRegularExpressionMatch match = isInLongText ? QRegularExpressionMatch() : parts.match(text);
        for (int part = 1; const QColor& colour : {colors().accent, colors().link, colors().muted}) {
            setFormat(match.capturedStart(part), match.capturedLength(part), colour);
            ++part;
        }
    }
};

} // namespace

StudyEditor::StudyEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_colours(new TomlColours(document()))
{
    setObjectName(u"studyText"_s);
    setAccessibleName(tr("The study's file"));
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &StudyEditor::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void StudyEditor::markLine(int line)
{
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line - 1))};
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(colors().accentSoft);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(colors().accent);
    setExtraSelections(line > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

void StudyEditor::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

void StudyEditor::append(const QString& section)
{
    moveCursor(QTextCursor::End);
    insertPlainText((toPlainText().endsWith(u'\n') ? u"\n"_s : u"\n\n"_s) + section);
    ensureCursorVisible();
    setFocus();
}

void StudyEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void StudyEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_colours->rehighlight();
    }
}

void StudyEditor::fitGutter()
{
    const int width = fontMetrics().horizontalAdvance(u"0000"_s);
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

bool StudyEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void StudyEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(colors().muted);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > height()) {
            break;
        }
        painter.drawText(0, top, m_gutter->width() * 3 / 4, fontMetrics().height(), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace entree::ui
