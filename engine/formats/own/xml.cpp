#include "engine/formats/own/xml.h"

#include <expat.h>

#include <memory>

namespace entree {
namespace {

constexpr int deepestXml = 64;

std::string_view localName(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

struct XmlState {
    XML_Parser parser;
    const XmlHandlers& handlers;
    const Job& job;
    std::string content;
    int depth = 0;
    std::exception_ptr failure;

    int line() const { return static_cast<int>(XML_GetCurrentLineNumber(parser)); }

    /// No exception may pass through the C library.
    static void guarded(void* data, const auto& work)
    {
        auto& state = *static_cast<XmlState*>(data);
        try {
            if (!state.failure) {
                work(state);
            }
        } catch (...) {
            state.failure = std::current_exception();
            XML_StopParser(state.parser, XML_FALSE);
        }
    }
};

} // namespace

std::string_view XmlElement::operator[](std::string_view attribute) const
{
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == attribute) {
            return pair[1];
        }
    }
    return {};
}

void readXml(const QByteArray& bytes, const Job& job, const XmlHandlers& handlers)
{
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    XmlState state{parser.get(), handlers, job};
    XML_SetUserData(parser.get(), &state);
    XML_SetElementHandler(
        parser.get(),
        [](void* data, const char* name, const char** attributes) {
            XmlState::guarded(data, [&](XmlState& own) {
                own.job.throwIfStopped();
                if (++own.depth > deepestXml) {
                    throw Error(tr("This is nested deeper than the limit of %1.").arg(deepestXml), {},
                                own.line());
                }
                own.content.clear();
                own.handlers.open({localName(name), attributes, own.line()});
            });
        },
        [](void* data, const char* name) {
            XmlState::guarded(data, [&](XmlState& own) {
                --own.depth;
                own.handlers.close(localName(name), own.content);
                own.content.clear();
            });
        });
    XML_SetCharacterDataHandler(parser.get(), [](void* data, const char* text, int size) {
        XmlState::guarded(data,
                          [&](XmlState& own) { own.content.append(text, static_cast<std::size_t>(size)); });
    });
    XML_SetEntityDeclHandler(parser.get(), [](void* data, auto...) {
        XmlState::guarded(data, [](XmlState& own) {
            throw Error(tr("XML that declares entities is refused."), {}, own.line());
        });
    });
    const bool isWhole =
        XML_Parse(parser.get(), bytes.constData(), static_cast<int>(bytes.size()), XML_TRUE) == XML_STATUS_OK;
    if (state.failure) {
        std::rethrow_exception(state.failure);
    }
    if (!isWhole) {
        throw Error(tr("The XML is cut short or damaged: %1.")
                        .arg(QString::fromUtf8(XML_ErrorString(XML_GetErrorCode(parser.get())))),
                    {}, state.line());
    }
}

} // namespace entree
