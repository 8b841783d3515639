// The few calls of the CUDA driver API that the probe makes. FAKE_DRIVER is "crash", "hang", or the number
// that cuInit returns; with 0 there are two cards.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

extern "C" {

int cuDriverGetVersion(int* version) {
    *version = 11040;
    return 0;
}

int cuInit(unsigned) {
    const char* chosen = std::getenv("FAKE_DRIVER");
    const std::string behaviour = chosen != nullptr ? chosen : "0";
    if (behaviour == "crash")
        std::abort();
    if (behaviour == "hang")
        std::this_thread::sleep_for(std::chrono::hours(1));
    return std::stoi(behaviour);
}

int cuDeviceGetCount(int* count) {
    *count = 2;
    return 0;
}

int cuDeviceGet(int* device, int index) {
    *device = index;
    return 0;
}

int cuDeviceGetName(char* name, int size, int device) {
    std::snprintf(name, size, "%s", device == 0 ? "GeForce GT 710" : "GeForce GTX 1060 6GB");
    return 0;
}

int cuDeviceGetAttribute(int* value, int attribute, int device) {
    const int code = device == 0 ? 35 : 61;
    *value = attribute == 75 ? code / 10 : code % 10;
    return 0;
}

int cuDeviceTotalMem_v2(std::size_t* bytes, int device) {
    *bytes = std::size_t(device == 0 ? 2 : 6) << 30U;
    return 0;
}

int cuDeviceGetPCIBusId(char* address, int size, int device) {
    std::snprintf(address, size, "0000:0%d:00.0", device + 1);
    return 0;
}
}
