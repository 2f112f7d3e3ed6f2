#include "engine/base/text.h"
#include "engine/formats/knowledge_file.h"

#include <QCryptographicHash>

#include <toml++/toml.h>

#include <sstream>

namespace entree {
namespace {

QString quoted(const QString& text)
{
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text.toStdString()),
                                toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(out.str());
}

/// Written line by line, since toml++ would sort the cuisines, and their order is the layout's.
class Writer {
public:
    explicit Writer(const Knowledge& knowledge) : m_knowledge(knowledge) {}

    QString text()
    {
        addStrategy(u"retrieval"_s, m_knowledge.retrieval);
        addStrategy(u"original"_s, m_knowledge.original);
        m_lines << u"unrated_price = %1"_s.arg(m_knowledge.originalUnratedPrice);
        addList(u"uncounted"_s, spelt(m_knowledge.originalUncounted));
        m_lines << u"\n[scales]"_s;
        for (const auto& [scale, weights] : m_knowledge.scales) {
            m_lines << u"\n[scales.%1]"_s.arg(scaleNames[scale]);
            for (const auto& [label, weight] : weights) {
                m_lines << u"%1 = %2"_s.arg(quoted(m_knowledge.spellingOf(label)), QString::number(weight));
            }
        }
        m_lines << u"\n[menus]"_s;
        for (const auto& [wish, items] : m_knowledge.menus) {
            m_lines << u"\n[menus.%1]"_s.arg(wishNames[wish]);
            for (const auto& [item, labels] : items) {
                addList(quoted(item), spelt(labels));
            }
        }
        m_lines << u"\n[features]"_s;
        addList(u"hidden"_s, spelt(m_knowledge.hidden));
        addTags();
        addNetwork(m_knowledge.network);
        return m_lines.join(u'\n') + u'\n';
    }

private:
    QStringList spelt(QStringList labels) const
    {
        for (QString& label : labels) {
            label = m_knowledge.spellingOf(label);
        }
        return labels;
    }

    void addList(const QString& key, QStringList items)
    {
        std::ranges::transform(items, items.begin(), quoted);
        m_lines << u"%1 = [%2]"_s.arg(key, items.join(u", "));
    }

    void addStrategy(const QString& name, const Strategy& strategy)
    {
        QStringList metrics;
        for (const Metric metric : strategy.metrics) {
            metrics << metricNames[metric];
        }
        QStringList closeness;
        for (const int worth : strategy.closeness) {
            closeness << QString::number(worth);
        }
        m_lines << u"\n[%1]"_s.arg(name);
        addList(u"metrics"_s, metrics);
        m_lines << u"closeness = [%1]"_s.arg(closeness.join(u", "))
                << (strategy.isCapped ? u"capped = true"_s : u"capped = false"_s);
    }

    void addTags()
    {
        std::map<QString, QStringList> byFeature;
        for (const auto& [tag, feature] : m_knowledge.tags) {
            byFeature[feature] << tag;
        }
        if (!byFeature.empty()) {
            m_lines << u"\n[tags]"_s;
        }
        for (const auto& [feature, tags] : byFeature) {
            addList(quoted(m_knowledge.spellingOf(feature)), spelt(tags));
        }
    }

    void addNetwork(const CuisineNetwork& network)
    {
        m_lines << u"\n[layout]"_s;
        addList(u"families"_s, network.namesOf(m_knowledge.families));
        m_lines << u"\n[synonyms]"_s;
        for (CuisineIndex cuisine = 0; cuisine < network.size(); ++cuisine) {
            if (!network.synonymsOf(cuisine).isEmpty()) {
                addList(quoted(network.nameOf(cuisine)), network.synonymsOf(cuisine));
            }
        }
        m_lines << u"\n[cuisines]"_s;
        for (CuisineIndex cuisine = 0; cuisine < network.size(); ++cuisine) {
            const std::vector<CuisineIndex>& links = network.linksOf(cuisine);
            addList(quoted(network.nameOf(cuisine)),
                    network.namesOf({links.begin(), std::ranges::lower_bound(links, cuisine)}));
        }
    }

    const Knowledge& m_knowledge;
    QStringList m_lines{
        u"# What Entree knows about restaurants in general. docs/knowledge.md describes each part."_s};
};

} // namespace

QString knowledgeText(const Knowledge& knowledge)
{
    return Writer(knowledge).text();
}

std::shared_ptr<const Knowledge> sealed(Knowledge knowledge)
{
    constexpr qsizetype digestLength = 16;
    knowledge.digest = QString::fromLatin1(
        QCryptographicHash::hash(knowledgeText(knowledge).toUtf8(), QCryptographicHash::Sha256)
            .toHex()
            .left(digestLength));
    return std::make_shared<const Knowledge>(std::move(knowledge));
}

} // namespace entree
