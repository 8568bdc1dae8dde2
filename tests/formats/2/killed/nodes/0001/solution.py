import csv

rows = list(csv.DictReader(open("input/test.csv")))
with open("submission.csv", "w") as file:
    print("id,y", file=file)
    for row in rows:
        print(row["id"], 1 * float(row["x"]) + 0.001, sep=",", file=file)

