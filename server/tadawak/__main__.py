from tadawak.cli import main

main()
