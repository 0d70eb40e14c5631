#pragma once

#include "core/search/state.hpp"
#include "core/text/input_error.hpp"

#include <QStringList>

#include <memory>

namespace searchlab {

/// Why a script gave no value. The message says it all; the facts are for an editor to point at.
class ScriptError : public InputError {
public:
    struct Facts {
        int line = 0;          ///< from 1, if known
        State state;           ///< the one it was asked about, if any
        QStringList functions; ///< to choose from, if that is what is lacking
    };

    ScriptError(const QString& message, Facts facts)
        : InputError(message), facts_(std::make_shared<const Facts>(std::move(facts))) {}

    const Facts& facts() const { return *facts_; }

private:
    std::shared_ptr<const Facts> facts_; // shared, since copying an exception must not throw
};

} // namespace searchlab
