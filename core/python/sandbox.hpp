#pragma once

#include <QStringList>

#include <memory>

namespace searchlab {

/// Bubblewrap, as it runs Python for a stranger's code: one process with no network, which sees Python's own
/// files and one folder, and can write only to a small scratch folder in memory.
class Sandbox {
public:
    /// Tries it out. Throws an InputError that says why there is none.
    static std::shared_ptr<const Sandbox> find();

    /// Up to and with Python's path. Bubblewrap reads `systemCallFilter` from that descriptor.
    QStringList command(const QString& folder, int filterDescriptor) const;
    static QByteArray systemCallFilter();

private:
    QStringList opening_;
    QString python_;
};

} // namespace searchlab
