right, bottom = map(int, input().split())
input()
x, y = map(int, input().split())
left = top = 0
while True:
    hint = input()
    left, right = x if 'R' in hint else left, x if 'L' in hint else right
    top, bottom = y if 'D' in hint else top, y if 'U' in hint else bottom
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y)
