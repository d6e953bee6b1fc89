/* It never flushes, and reads on after its input has ended, as CodinGame's template does. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int left = 0, top = 0, right, bottom, limit, x, y;
    char hint[4];
    scanf("%d %d %d %d %d", &right, &bottom, &limit, &x, &y);
    for (;;) {
        scanf("%3s", hint);
        if (strchr(hint, 'L')) right = x;
        if (strchr(hint, 'R')) left = x;
        if (strchr(hint, 'U')) bottom = y;
        if (strchr(hint, 'D')) top = y;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        printf("%d %d\n", x, y);
    }
}
