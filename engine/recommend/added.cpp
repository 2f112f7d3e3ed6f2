#include "engine/recommend/added.h"

#include "engine/recommend/language/vocabulary.h"

namespace entree {
namespace {

std::map<QString, Training>& trainings()
{
    static std::map<QString, Training> byName;
    return byName;
}

} // namespace

void addRecommender(const QString& name, Training train)
{
    addWord(name);
    trainings().emplace(name, std::move(train));
}

const Training* addedRecommender(const QString& name)
{
    const auto found = trainings().find(name);
    return found == trainings().end() ? nullptr : &found->second;
}

} // namespace entree
