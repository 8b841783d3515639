extern "C" int cuDriverGetVersion(int* version);

int main() {
    int version = 0;
    return cuDriverGetVersion(&version) == 0 && version == 11040 ? 0 : 1;
}
