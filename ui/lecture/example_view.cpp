#include "ui/lecture/example_view.h"

#include "engine/base/text.h"
#include "engine/formats/bundled.h"
#include "ui/widgets/parts.h"

namespace entree::ui {
namespace {

QString numberOf(std::optional<double> value, char format, int digits)
{
    return value ? QString::number(std::abs(*value) < 0.005 ? 0 : *value, format, digits).replace(u'-', u'−')
                 : u"·"_s;
}

} // namespace

ExampleView::ExampleView() : Column(1100), m_example(bundled::workedExample())
{
    setObjectName(u"example"_s);
    widget()->layout()->setContentsMargins({});
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(4);
    addActions(grid);
    addTable(grid, u"correlation"_s, tr("Correlation: each action becomes a rating"), true);
    addTable(grid, u"cosine"_s, tr("Cosine: only the very same action counts"), false);
    addTable(grid, u"heuristic"_s, tr("Heuristic: how far the two actions agree (Table VI)"), false);
    contents()->addWidget(makeCard(grid));
    grid->setContentsMargins(16, 10, 16, 12);
    contents()->addWidget(makeParagraph(tr("The paper prints cosines without their square roots, and −1 for "
                                           "Carol on Chez Frou-Frou. Both are corrected here."),
                                        "small"));
    contents()->addStretch();
    reset();
}

void ExampleView::addActions(QGridLayout* grid)
{
    const auto columns = static_cast<int>(m_example.restaurants.size());
    for (int place = 0; place < columns; ++place) {
        grid->addWidget(centred(makeLabel(m_example.restaurants[place], "section")), 0, place + 1);
        grid->setColumnStretch(place + 1, 1);
    }
    for (int person = 0; person < m_example.people.size(); ++person) {
        grid->addWidget(makeLabel(m_example.people[person]), person + 1, 0);
        m_menus.emplace_back();
        for (int place = 0; place < columns; ++place) {
            QComboBox* menu = m_menus.back().emplace_back(
                makeChooser(u"action%1%2"_s.arg(person).arg(place),
                            tr("%1 on %2").arg(m_example.people[person], m_example.restaurants[place])));
            menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            menu->addItem(u"–"_s);
            // Table VI has no row for Closer, which is the last.
            for (const QString& name : actionNames.all().first(actionCount - 1)) {
                menu->addItem(capitalised(name));
            }
            grid->addWidget(menu, person + 1, place + 1);
            connect(menu, &QComboBox::activated, this, [this, person, place](int row) {
                m_example.actions[person][place] =
                    row == 0 ? std::nullopt : std::optional(static_cast<Action>(row - 1));
                present();
            });
        }
    }
    QPushButton* again = makeButton(tr("Reset"), u"resetExample"_s, "chip");
    connect(again, &QPushButton::clicked, this, &ExampleView::reset);
    grid->addWidget(again, 1, columns + 1);
}

void ExampleView::addTable(QGridLayout* grid, const QString& name, const QString& title, bool showsFirst)
{
    const auto columns = static_cast<int>(m_example.restaurants.size());
    grid->setRowMinimumHeight(grid->rowCount(), 8);
    const int top = grid->rowCount();
    Table& table = m_tables.emplace_back(Table{makeLabel({}, "verdict", name)});
    table.verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    grid->addWidget(makeLabel(title, "strong"), top, 0, 1, columns - 2);
    grid->addWidget(table.verdict, top, columns - 2, 1, 4);
    for (int person = 0; person < m_example.people.size(); ++person) {
        std::vector<QLabel*>& cells = table.rows.emplace_back();
        const int row = grid->rowCount();
        for (int column = 0; column <= columns && (person > 0 || showsFirst); ++column) {
            cells.push_back(
                centred(makeLabel({}, column == columns ? "strong" : "",
                                  column == columns ? name + m_example.people[person] : QString())));
            grid->addWidget(cells.back(), row, column + 1);
        }
        if (!cells.empty()) {
            grid->addWidget(makeLabel(m_example.people[person], "muted"), row, 0);
        }
    }
}

void ExampleView::reset()
{
    m_example = bundled::workedExample();
    for (std::size_t person = 0; person < m_menus.size(); ++person) {
        for (std::size_t place = 0; place < m_menus[person].size(); ++place) {
            const std::optional<Action> action = m_example.actions[person][place];
            m_menus[person][place]->setCurrentIndex(action ? static_cast<int>(*action) + 1 : 0);
        }
    }
    present();
}

void ExampleView::present()
{
    const std::array<Working, 3> workings = workOut(m_example);
    for (std::size_t at = 0; at < workings.size(); ++at) {
        QStringList nearest;
        for (std::size_t person = 0; person < workings[at].rows.size(); ++person) {
            const Working::Row& row = workings[at].rows[person];
            const std::vector<QLabel*>& cells = m_tables[at].rows[person];
            for (std::size_t place = 0; place + 1 < cells.size(); ++place) {
                cells[place]->setText(numberOf(row.cells[place], 'g', 2));
            }
            if (person > 0) {
                cells.back()->setText((row.isNearest ? u"★ "_s : QString()) +
                                      numberOf(row.similarity, 'f', 2));
            }
            if (row.isNearest) {
                nearest << m_example.people[static_cast<qsizetype>(person)];
            }
        }
        m_tables[at].verdict->setText(
            tr("Nearest to %1: %2")
                .arg(m_example.people.front(), nearest.isEmpty() ? tr("no one") : listed(nearest)));
    }
}

} // namespace entree::ui
