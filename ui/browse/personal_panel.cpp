#include "ui/browse/personal_panel.h"

#include "engine/conversation/phrases.h"
#include "engine/recommend/assembly.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QEvent>

namespace entree::ui {
namespace {

constexpr int sliderSteps = 10;

void collect(Expression& expression, const QString& name, std::vector<Expression*>& found)
{
    if (expression.name == name) {
        found.push_back(&expression);
    }
    for (Expression& part : expression.parts) {
        collect(part, name, found);
    }
}

std::vector<Expression*> uses(Expression& expression, const QString& name)
{
    std::vector<Expression*> found;
    collect(expression, name, found);
    return found;
}

QString spoken(QString word)
{
    return capitalised(word.replace(u'_', u' '));
}

} // namespace

PersonalPanel::PersonalPanel(Browser& browser, QWidget* parent)
    : QScrollArea(parent),
      m_browser(browser),
      m_priorities(makePriorities()),
      m_traits(makeCard(new QVBoxLayout)),
      m_gap(makeParagraph({}, "note", u"peopleGap"_s))
{
    setObjectName(u"personal"_s);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_traits->layout()->setSpacing(4);
    m_traits->layout()->addWidget(makeLabel(tr("About you"), "heading"));
    m_traits->layout()->addWidget(makeParagraph(tr("Say as much or as little as you like."), "small"));
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins({});
    layout->addWidget(m_gap);
    layout->addWidget(m_priorities);
    layout->addWidget(m_traits);
    layout->addStretch();
    connect(&browser, &Browser::settingChanged, this, &PersonalPanel::present);
    present();
}

QFrame* PersonalPanel::makePriorities()
{
    auto* layout = new QVBoxLayout;
    layout->addWidget(makeLabel(tr("What matters?"), "heading"));
    for (const OptionSpec& option : wordOf({u"ut"_s}).options) {
        const std::optional<Scale> scale = scaleNames.find(option.name);
        const QString title = scale ? spoken(phrases::comparative(*scale)) : tr("The same cuisine");
        QSlider* slider = m_sliders[option.name] = new QSlider(Qt::Horizontal);
        slider->setObjectName(option.name + u"Slider"_s);
        slider->setAccessibleName(title);
        slider->setRange(0, sliderSteps);
        slider->setPageStep(2);
        ignoreWheel(slider);
        // Each change is a step of the visit, so a drag counts once.
        slider->setTracking(false);
        connect(slider, &QSlider::valueChanged, this, [this, name = option.name](int value) {
            setOption(u"ut"_s, name, QString::number(static_cast<double>(value) / sliderSteps));
        });
        layout->addSpacing(4);
        layout->addWidget(makeLabel(title));
        layout->addWidget(slider);
    }
    layout->addLayout(
        makeRow({makeLabel(tr("not at all"), "small"), nullptr, makeLabel(tr("very much"), "small")}));
    return makeCard(layout);
}

void PersonalPanel::makeTraitMenus()
{
    for (const auto& [name, values] : traitChoices(*m_browser.contents().snapshot.people)) {
        QComboBox*& menu = m_menus[name];
        if (menu == nullptr) {
            menu = makeChooser(name + u"Trait"_s, spoken(name));
            menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            menu->addItem(tr("Not said"), QString());
            connect(menu, &QComboBox::activated, this, [this, trait = name] {
                setOption(u"dm"_s, trait, m_menus[trait]->currentData().toString());
            });
            m_traits->layout()->addWidget(makeLabel(spoken(name).toUpper(), "section"));
            m_traits->layout()->addWidget(menu);
        }
        for (const QString& value : values) {
            if (menu->findData(value) < 0) {
                menu->addItem(value == u"true"    ? tr("Yes")
                              : value == u"false" ? tr("No")
                                                  : spoken(value),
                              value);
            }
        }
    }
}

void PersonalPanel::present()
{
    Expression expression = checkedExpression(m_browser.recommender());
    const std::vector<Expression*> utilities = uses(expression, u"ut"_s);
    const std::vector<Expression*> demographics = uses(expression, u"dm"_s);
    if (!utilities.empty()) {
        for (const auto& [name, slider] : m_sliders) {
            const QSignalBlocker blocker(slider);
            slider->setValue(qRound(*numberOption(*utilities.front(), name) * sliderSteps));
        }
    }
    if (!demographics.empty()) {
        makeTraitMenus();
        for (const auto& [name, menu] : m_menus) {
            menu->setCurrentIndex(std::max(0, menu->findData(choiceOption(*demographics.front(), name))));
        }
    }
    m_gap->setText(missingPeople(expression, m_browser.contents().snapshot, m_browser.city()));
    const bool hasGap = !m_gap->text().isEmpty();
    m_gap->setVisible(hasGap);
    const bool asksTraits = !demographics.empty() && !m_menus.empty() && !hasGap;
    m_priorities->setVisible(!utilities.empty());
    m_traits->setVisible(asksTraits);
    setVisible(!utilities.empty() || asksTraits || hasGap);
}

void PersonalPanel::setOption(const QString& recommender, const QString& option, const QString& value)
{
    Expression expression = checkedExpression(m_browser.recommender());
    for (Expression* use : uses(expression, recommender)) {
        use->setOption(option, value);
    }
    m_browser.setRecommender(expression.text());
}

} // namespace entree::ui
