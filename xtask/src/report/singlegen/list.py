n = 100000
print(n)
print(*[10**9 - i for i in range(n)])
