#include "app/banner.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

#include "net/http/qr.h"

enum { QR_MARGIN = 2, URL_SIZE = 80 };

static void format_url(const struct config *config, const struct address *address, int port,
                       char url[static URL_SIZE])
{
    char host[ADDRESS_TEXT_SIZE] = "localhost";
    if (!address_is_any(address))
        address_format(address, host);
    snprintf(url, URL_SIZE, "%s://%s:%d/", config->net.tls_cert ? "https" : "http", host, port);
}

/* How likely a phone is to reach the interface: bridges for containers and VPNs come last. */
static int promise_of(const struct ifaddrs *interface)
{
    static const char *const virtual[] = {"docker", "br-", "virbr", "veth", "podman", "cni", NULL};
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        !(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
        return 0;
    for (const char *const *name = virtual; *name; name++)
        if (strncmp(interface->ifa_name, *name, strlen(*name)) == 0)
            return 1;
    return interface->ifa_flags & IFF_POINTOPOINT ? 2 : 3;
}

static bool find_lan_address(const struct address *bound, struct address *address)
{
    *address = *bound;
    if (!address_is_any(bound))
        return !address_is_loopback(bound);

    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    int best = 0;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (promise_of(each) > best) {
            best = promise_of(each);
            *address = address_from_ipv4(&((struct sockaddr_in *)(void *)each->ifa_addr)->sin_addr);
        }
    }
    freeifaddrs(interfaces);
    return best > 0;
}

/* Two rows of modules to a line. The blocks are the light ones, and a terminal is told to show them
 * white on black whatever its theme. */
static void print_qr(const char *url)
{
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    struct qr *qr = qr_create(url);
    if (!qr)
        return;
    bool terminal = isatty(STDOUT_FILENO);
    int end = qr_size(qr) + QR_MARGIN;
    for (int row = -QR_MARGIN; row < end; row += 2) {
        fputs(terminal ? "\033[97;40m" : "", stdout);
        for (int column = -QR_MARGIN; column < end; column++)
            fputs(blocks[qr_is_dark(qr, row, column)][qr_is_dark(qr, row + 1, column)], stdout);
        puts(terminal ? "\033[0m" : "");
    }
    qr_destroy(qr);
}

static void invite_phones(const struct config *config, int port)
{
    struct address lan;
    if (find_lan_address(&config->net.bind, &lan)) {
        char url[URL_SIZE];
        format_url(config, &lan, port, url);
        printf("Phones on the same network can open %s or scan this:\n", url);
        print_qr(url);
    } else if (address_is_loopback(&config->net.bind)) {
        puts("Only this machine can reach it. To let phones in, leave out --bind.");
    } else {
        puts("This machine has no IPv4 address on a network, so there is none to give to phones.");
    }
}

void banner_print(const struct config *config, int port)
{
    char url[URL_SIZE];
    format_url(config, &config->net.bind, port, url);
    printf("rollem is ready at %s\n", url);
    if (config->show_qr)
        invite_phones(config, port);
    fflush(stdout);
}
