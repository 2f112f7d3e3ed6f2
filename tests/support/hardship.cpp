#include "tests/support/hardship.h"

#include <unistd.h>

#include <csignal>

namespace entree::test {

OrdinaryUser::OrdinaryUser() : m_wasRoot(geteuid() == 0)
{
    if (constexpr uid_t nobody = 65534; m_wasRoot && seteuid(nobody) != 0) {
        qFatal("Root cannot become an ordinary user");
    }
}

OrdinaryUser::~OrdinaryUser()
{
    if (m_wasRoot && seteuid(0) != 0) {
        qFatal("Root cannot become root again");
    }
}

FullDisk::FullDisk(rlim_t bytes)
{
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit limit{bytes, m_before.rlim_max};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        qFatal("The size of files cannot be limited");
    }
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

} // namespace entree::test
