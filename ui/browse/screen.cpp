#include "ui/browse/screen.h"

#include "ui/browse/choices.h"
#include "ui/browse/profile_menu.h"
#include "ui/widgets/parts.h"

namespace entree::ui {
namespace {

void bindAndTell(QAbstractButton* button, const QKeySequence& key)
{
    bindKey(button, key);
    button->setToolTip(plainTip(Screen::tr("Key: %1").arg(key.toString(QKeySequence::NativeText))));
}

} // namespace

QKeySequence keyOf(Verb verb)
{
    static const std::map<Verb, QKeySequence> keys{
        {Verb::Cheaper, Qt::Key_L},  {Verb::Nicer, Qt::Key_N},    {Verb::Traditional, Qt::Key_T},
        {Verb::Creative, Qt::Key_C}, {Verb::Livelier, Qt::Key_V}, {Verb::Quieter, Qt::Key_Q},
        {Verb::Cuisine, Qt::Key_U},  {Verb::More, Qt::Key_M},     {Verb::Back, Qt::Key_B},
        {Verb::Forward, Qt::Key_F},  {Verb::Pin, Qt::Key_H},      {Verb::Save, Qt::Key_K},
        {Verb::Casual, Qt::Key_A},   {Verb::Dressier, Qt::Key_D}, {Verb::Closer, Qt::Key_R}};
    return keys.at(verb);
}

Screen::Screen(Browsing& browser, int width, const QString& name) : Column(width), m_browser(browser)
{
    setObjectName(name);
}

void Screen::wireStep(QAbstractButton* button, Verb verb)
{
    bindAndTell(button, keyOf(verb));
    if (verb == Verb::Back) {
        bindKey(button, Qt::Key_Backspace);
        bindKey(button, Qt::ALT | Qt::Key_Left);
    } else if (verb == Verb::Forward) {
        bindKey(button, Qt::ALT | Qt::Key_Right);
    } else if (isCritique(verb)) {
        ignoreDoubleClicks(button);
    }
    connect(button, &QAbstractButton::clicked, this, [this, verb] { m_browser.apply({.verb = verb}); });
}

void Screen::wireNeighbour(QAbstractButton* button, std::size_t position)
{
    ignoreDoubleClicks(button);
    bindAndTell(button, Qt::Key_1 + static_cast<int>(position));
    connect(button, &QAbstractButton::clicked, this, [this, position] {
        m_browser.apply({.verb = Verb::Browse,
                         .restaurant = m_browser.conversation()->page().neighbours()[position].restaurant});
    });
}

void Screen::wireEnding(QAbstractButton* button, Ending ending)
{
    ignoreDoubleClicks(button);
    bindAndTell(button, ending == Ending::Chose ? Qt::Key_Y : Qt::Key_X);
    connect(button, &QAbstractButton::clicked, this, [this, ending] { m_browser.finish(ending); });
}

void Screen::wireNewSearch(QAbstractButton* button)
{
    bindAndTell(button, Qt::Key_S);
    connect(button, &QAbstractButton::clicked, &m_browser, &Browsing::newSearch);
}

void Screen::wireMustHave(QAbstractButton* button)
{
    bindAndTell(button, keyOf(Verb::Pin));
    connect(button, &QAbstractButton::clicked, this, [this, button] {
        auto* picker = new Picker(featureChoices(*m_browser.conversation()), u"feature"_s,
                                  tr("Type a feature, such as wheelchair"), this);
        connect(picker, &Picker::picked, this,
                [this](const QString& label) { m_browser.apply({.verb = Verb::Pin, .subject = label}); });
        picker->popUpUnder(button);
    });
}

void Screen::wireSave(QAbstractButton* button)
{
    bindAndTell(button, keyOf(Verb::Save));
    connect(button, &QAbstractButton::clicked, this, [this] {
        Browser& own = *m_browser.personal();
        if (own.diner().isEmpty()) {
            askToRemember(own, this, [this] { m_browser.apply({Verb::Save}); });
        } else {
            own.apply({own.memory().hasSaved(own.conversation()->page().main()) ? Verb::Unsave : Verb::Save});
        }
    });
}

void Screen::wireCuisine(QAbstractButton* button, bool showCounts)
{
    bindAndTell(button, keyOf(Verb::Cuisine));
    connect(button, &QAbstractButton::clicked, this, [this, button, showCounts] {
        auto* picker = new Picker(cuisineChoices(*m_browser.conversation(), showCounts), u"cuisine"_s,
                                  tr("Type a cuisine"), this);
        connect(picker, &Picker::picked, this, [this](const QString& cuisine) {
            m_browser.apply({.verb = Verb::Cuisine, .criteria = {{Wish::Cuisine, cuisine}}});
        });
        picker->popUpUnder(button);
    });
}

} // namespace entree::ui
