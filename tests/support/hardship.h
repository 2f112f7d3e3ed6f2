#pragma once

#include <QtGlobal>

#include <sys/resource.h>

/// Each lasts as long as its object.
namespace entree::test {

/// Root may write anywhere, so it stands in for someone who may not.
class OrdinaryUser {
public:
    OrdinaryUser();
    ~OrdinaryUser();
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot;
};

/// This process can write nothing past that many bytes into any file.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

} // namespace entree::test
